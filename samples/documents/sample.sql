CREATE TABLE basket (name TEXT NOT NULL, count INTEGER);
INSERT INTO basket VALUES ('Pear', 3), ('Fig', 8);
SELECT name FROM basket WHERE count > 3;
