import { completeFinding } from '../../src-main/stacks/stack.ts';

export const DISPATCH = [
  'java.desktop/javax.swing.AbstractButton.fireActionPerformed(AbstractButton.java:1972)',
  'java.desktop/java.awt.Component.processMouseEvent(Component.java:6626)',
  'java.desktop/java.awt.EventQueue.dispatchEventImpl(EventQueue.java:775)',
  'java.desktop/java.awt.EventDispatchThread.run(EventDispatchThread.java:90)',
];

export function javaTrace(header, ...frames) {
  return [header, ...frames.map((frame) => `\tat ${frame}`)].join('\n');
}

export function uncaught(message, ...frames) {
  return completeFinding({
    kind: 'exception',
    origin: 'uncaught',
    message,
    stack: javaTrace(message, ...frames, ...DISPATCH),
  });
}

export const PYTHON_TRACEBACK = `Traceback (most recent call last):
  File "/opt/notes/notes.py", line 4, in load
  File "/usr/lib/python3.11/json/decoder.py", line 355, in raw_decode
    raise JSONDecodeError("Expecting value", s, err.value) from None
json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "/opt/notes/notes.py", line 9, in on_open
    load(text)
    ^^^^^^^^^^
  File "/opt/notes/notes.py", line 5, in load
RuntimeError: no notes
`;

export const SANITIZER_REPORT = `=================================================================
==16049==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000010 at pc 0x55caf5d831fc
READ of size 4 at 0x602000000010 thread T0
    #0 0x7fb9150b76a8 in __interceptor_strlen ../../../../src/libsanitizer/asan/asan_interceptors.cpp:52
    #1 0x55caf5d831fb in peek /src/list.c:3
    #2 0x55caf5d830f0 in _start (/opt/list+0x10f0)

freed by thread T0 here:
    #0 0x55caf5d83265 in clear /src/list.c:9

SUMMARY: AddressSanitizer: heap-use-after-free /src/list.c:3 in peek
`;

export const NODE_TRACE = `TypeError: Cannot read properties of undefined (reading 'x')
    at Array.map (<anonymous>)
    at draw (file:///opt/my app/view.js:12:7)
    at process.processTimers (node:internal/timers:541:7)
`;
