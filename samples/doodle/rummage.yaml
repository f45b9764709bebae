# The design of the sample. Only `target` is needed: the rest shows what a tester can add.
target:
  command: [java, -jar, ../../dist/doodle.jar]
  source: src

exclude: [Help/*]

aggregates:
  draw circle: [Tools/Circle, Ink/Blue, Canvas/drag]

partitions:
  clipboard:
    events: [draw circle, Edit/Cut, Edit/Copy, Edit/Paste, Edit/Duplicate, Edit/Undo, File/New]
    strength: 2
    length: 10

constraints:
  - { event: Edit/Paste, requires: [Edit/Cut, Edit/Copy] }
