import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asmClassPath, jacocoClassPath } from './coverage/jacoco.ts';
import type { ScratchFolders } from '../../desktop/sandbox.ts';
import { builtFile } from '../../installation.ts';
import type { LaunchContext, Toolkit } from '../target.ts';
import { ProbeChannel } from './probe-channel.ts';
import { SwingTarget } from './swing-target.ts';

/** The program's own command line comes after these, so its choices win. */
const JVM_OPTIONS = [
  '-XX:+IgnoreUnrecognizedVMOptions',
  // Picks the quick-starting compiler and collector without clashing with one that the program names.
  '-XX:+NeverActAsServerClassMachine',
  '-XX:TieredStopAtLevel=1',
  '-XX:-UsePerfData',
  '-XX:-OmitStackTraceInFastThrow',
  // GTK's file dialog is out of the probe's sight; AWT's own is not.
  '-Dsun.awt.disableGtkFileDialogs=true',
  // A private display has no graphics card, and JavaFX's own renderer is quicker than an emulated one.
  '-Dprism.order=sw',
];

function agentOptions(probe: string, { home, temp, channel }: ScratchFolders): string[] {
  // The JVM takes the home from the account, not from HOME.
  const withPaths = [`-javaagent:${probe}=${channel}`, `-Duser.home=${home}`, `-Djava.io.tmpdir=${temp}`];
  return withPaths.map((option) => (/\s/.test(option) ? `"${option}"` : option));
}

/** Starts a Java program with the probe in it. `environment` is what another source of widgets needs. */
export async function launchJvm(
  { program, desktop, sandbox, coverage }: LaunchContext,
  environment: Record<string, string> = {},
): Promise<SwingTarget> {
  const probe = builtFile('probe.jar');
  const forJavaFx = [builtFile('probe-javafx.jar')].filter(existsSync);
  const classPath = [probe, ...forJavaFx, ...(coverage ? jacocoClassPath() : asmClassPath())];
  writeFileSync(join(sandbox.outside.channel, 'class-path'), classPath.join('\n'));
  const channel = await ProbeChannel.open(sandbox.outside.channel, program.grants);
  // Every JVM reads this variable, so the probe also attaches behind a start script.
  const options = [
    ...JVM_OPTIONS,
    program.environment.JAVA_TOOL_OPTIONS ?? '',
    ...agentOptions(probe, sandbox.inside),
  ];
  const process = sandbox.spawn({
    environment: { ...environment, JAVA_TOOL_OPTIONS: options.join(' ') },
    readable: classPath,
  });
  return new SwingTarget(process, channel, desktop);
}

export const swingToolkit: Toolkit = {
  name: 'swing',
  noWidgetsRemedy:
    'Rummage sees Swing and AWT on Java 8 and later. A start script must not clear JAVA_TOOL_OPTIONS.',
  recognises: (mappedFiles) => mappedFiles.some((file) => file.endsWith('/libawt_xawt.so')),
  launch: launchJvm,
};
