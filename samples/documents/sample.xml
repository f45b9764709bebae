<?xml version="1.0" encoding="UTF-8"?>
<stock>
  <fruit count="3">Pear</fruit>
  <fruit count="8">Fig</fruit>
</stock>
