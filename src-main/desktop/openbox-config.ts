/** Strokes that no program is likely to use. The window manager keeps them from the program. */
export const WINDOW_KEYS = { close: 'command+f11', next: 'command+f12' };

const FOCUS_AND_RAISE = '<action name="Focus"/><action name="Raise"/>';

/** Everything that is not listed is off: menus, other desktops, dragging, and the usual key bindings. */
export const OPENBOX_CONFIG = `<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew><followMouse>no</followMouse></focus>
  <placement><policy>Smart</policy><center>yes</center></placement>
  <theme><titleLayout>LC</titleLayout><animateIconify>no</animateIconify></theme>
  <desktops><number>1</number><popupTime>0</popupTime></desktops>
  <keyboard>
    <rebindOnMappingNotify>no</rebindOnMappingNotify>
    <keybind key="W-F11"><action name="Close"/></keybind>
    <keybind key="W-F12">
      <action name="PreviousWindow">
        <interactive>no</interactive><dialog>none</dialog><bar>no</bar>
        <finalactions>${FOCUS_AND_RAISE}<action name="Unshade"/></finalactions>
      </action>
    </keybind>
  </keyboard>
  <mouse>
    <screenEdgeWarpTime>0</screenEdgeWarpTime>
    <context name="Client Titlebar">
      <mousebind button="Left" action="Press">${FOCUS_AND_RAISE}</mousebind>
      <mousebind button="Middle" action="Press">${FOCUS_AND_RAISE}</mousebind>
      <mousebind button="Right" action="Press">${FOCUS_AND_RAISE}</mousebind>
    </context>
    <context name="Close">
      <mousebind button="Left" action="Click"><action name="Close"/></mousebind>
    </context>
  </mouse>
  <applications>
    <application class="*"><focus>yes</focus><skip_taskbar>no</skip_taskbar></application>
  </applications>
</openbox_config>
`;
