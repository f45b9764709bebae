import { existsSync, readFileSync } from 'node:fs';
import { quote } from 'shlex';

const RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** Ubuntu 24.04 lets a program make user namespaces only if an AppArmor profile says so. Sandboxes are made of them. */
export function areUserNamespacesRestricted(): boolean {
  return (
    process.getuid?.() !== 0 && existsSync(RESTRICTION) && readFileSync(RESTRICTION, 'utf8').trim() === '1'
  );
}

/** It allows user namespaces to one executable and what that starts, and restricts nothing. */
export function appArmorProfile(name: string, executable: string): string {
  return `abi <abi/4.0>,\ninclude <tunables/global>\nprofile ${name} "${executable}" flags=(unconfined) {\n  userns,\n}\n`;
}

/** The commands that install that profile. */
export function allowingUserNamespaces(name: string, executable: string): string {
  const lines = appArmorProfile(name, executable).trimEnd().split('\n').map(quote);
  return [
    'This system allows user namespaces only through an AppArmor profile. Install one with:',
    `  printf '%s\\n' ${lines.join(' ')} | sudo tee /etc/apparmor.d/${name}`,
    `  sudo apparmor_parser -r /etc/apparmor.d/${name}`,
  ].join('\n');
}
