import { chmodSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MakerDeb } from '@electron-forge/maker-deb';
import { MakerDMG } from '@electron-forge/maker-dmg';
import { MakerSquirrel } from '@electron-forge/maker-squirrel';
import { MakerZIP } from '@electron-forge/maker-zip';
import { FusesPlugin } from '@electron-forge/plugin-fuses';
import type { ForgeConfig } from '@electron-forge/shared-types';
import { FuseV1Options, FuseVersion } from '@electron/fuses';
import { electronRuntime } from './scripts/electron-runtime.ts';
import { electronArchive } from './scripts/packaging/electron-archive.ts';
import { STUDIO_NEEDS } from './scripts/system-needs.ts';
import { appArmorProfile } from './src-main/desktop/user-namespaces.ts';
import { RUN_NEEDS } from './src-main/doctor/run-needs.ts';

const runtime = electronRuntime();
const ICON = 'src-main/studio/icon.png';
const PACKED =
  /^(\/(package\.json|LICENSE|dist|dist\/[^/]+\.(jar|so))|\/(dist\/(app|studio)|samples|node_modules)(\/.*)?)?$/;
/** Electron is the package's Node, and the native modules come ready built. */
const NEEDLESS = /^\/node_modules\/(node|\.[^/]+|(better-sqlite3|tree-sitter-java)\/(deps|src))(\/|$)|\.map$/;
const OTHER_PLATFORMS = new RegExp(`/prebuilds/(?!${process.platform}-${process.arch})`);

const config: ForgeConfig = {
  packagerConfig: {
    executableName: 'rummage-studio',
    appCategoryType: 'public.app-category.developer-tools',
    // Java and the sandbox read the jars and the sample as ordinary files.
    asar: false,
    ignore: (path) => !PACKED.test(path) || NEEDLESS.test(path) || OTHER_PLATFORMS.test(path),
    ...(runtime.isFallback && { electronZipDir: electronArchive(runtime) }),
  },
  rebuildConfig: { onlyModules: [] },
  hooks: {
    readPackageJson: (_config, manifest) =>
      Promise.resolve({
        ...manifest,
        main: 'dist/app/src-main/studio/main.js',
        // The version that the package states is the one that it holds.
        devDependencies: { ...(manifest.devDependencies as object), electron: runtime.version },
      }),
    postPackage: (_config, { platform, outputPaths }) => {
      for (const folder of platform === 'linux' ? outputPaths : []) {
        // It was made as a temporary folder, which only its owner may enter.
        chmodSync(folder, 0o755);
        cpSync('scripts/packaging/rummage.sh', join(folder, 'rummage'));
        writeFileSync(
          join(folder, 'rummage.apparmor'),
          appArmorProfile('rummage', '/usr/lib/rummage/rummage-studio'),
        );
      }
      return Promise.resolve();
    },
  },
  makers: [
    new MakerDeb({
      options: {
        bin: 'rummage',
        section: 'devel',
        // The default, xz, takes minutes. Forge passes this option on, though its types lack it.
        ...{ compression: 'zstd' },
        productDescription: `The studio and the rummage command. Built on Electron ${runtime.version}.`,
        depends: [...RUN_NEEDS, ...STUDIO_NEEDS].map(({ packages }) => packages.join(' | ')),
        scripts: { postinst: 'scripts/packaging/postinst', postrm: 'scripts/packaging/postrm' },
        icon: ICON,
        desktopTemplate: 'scripts/packaging/rummage.desktop',
      },
    }),
    new MakerZIP({}),
    // Untested: these two have never been run.
    new MakerDMG({}),
    new MakerSquirrel({ exe: 'rummage-studio.exe' }),
  ],
  plugins: [
    new FusesPlugin({
      version: FuseVersion.V1,
      // The engine, its workers and the command all run on Electron as Node.
      [FuseV1Options.RunAsNode]: true,
      [FuseV1Options.EnableCookieEncryption]: false,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: false,
      [FuseV1Options.EnableNodeCliInspectArguments]: false,
      [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: false,
      [FuseV1Options.OnlyLoadAppFromAsar]: false,
      [FuseV1Options.LoadBrowserProcessSpecificV8Snapshot]: false,
      [FuseV1Options.GrantFileProtocolExtraPrivileges]: false,
      [FuseV1Options.WasmTrapHandlers]: true,
    }),
  ],
};

export default config;
