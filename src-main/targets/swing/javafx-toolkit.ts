import { swingToolkit } from './swing-toolkit.ts';
import type { Toolkit } from '../target.ts';

/** The probe answers for whichever of Swing and JavaFX a program uses, so the two start alike. */
export const javaFxToolkit: Toolkit = {
  name: 'javafx',
  noWidgetsRemedy: 'Rummage sees JavaFX 11 and later. A start script must not clear JAVA_TOOL_OPTIONS.',
  recognises: (mappedFiles) => mappedFiles.some((file) => file.endsWith('/libglass.so')),
  launch: swingToolkit.launch,
};
