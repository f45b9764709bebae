fruit:
  - { name: Pear, count: 3 }
  - { name: Fig, count: 8 }
open: true
