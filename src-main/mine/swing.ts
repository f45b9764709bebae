/** A `button` keeps no state of its own. A `surface` is a widget only once something listens to it. */
export type WidgetRole = 'button' | 'menu-item' | 'toggle' | 'input' | 'surface' | 'key' | 'timer';

function table<Key extends string>(rows: Record<Key, string>): Map<string, Key> {
  const keys = Object.keys(rows) as Key[];
  return new Map(keys.flatMap((key) => rows[key].split(/\s+/).map((name) => [name, key] as const)));
}

/** By the simple name of a Swing or AWT class. */
export const WIDGET_ROLES = table<Exclude<WidgetRole, 'key'>>({
  button: 'JButton Button BasicArrowButton',
  'menu-item': 'JMenuItem MenuItem',
  toggle:
    'JCheckBox JRadioButton JToggleButton JCheckBoxMenuItem JRadioButtonMenuItem Checkbox CheckboxMenuItem',
  input: `JComboBox JList JTree JTable JSlider JSpinner JScrollBar JTabbedPane JTextField JPasswordField
    JFormattedTextField JTextComponent JTextArea JTextPane JEditorPane TextField TextArea Choice Scrollbar`,
  surface: `JComponent JPanel JLabel JFrame JDialog JWindow JInternalFrame JDesktopPane JLayeredPane JApplet
    JScrollPane JSplitPane JToolBar JMenuBar JMenu JPopupMenu JProgressBar JFileChooser JColorChooser
    Canvas Panel Frame Dialog Window Applet Menu PopupMenu`,
  timer: 'Timer',
});

/** The methods by which Swing tells a listener of what the tester did, with the probe's name for their kind. */
export const CALLBACK_KINDS = table({
  action: 'actionPerformed',
  item: 'itemStateChanged',
  change: 'stateChanged adjustmentValueChanged',
  mouse: `mousePressed mouseReleased mouseClicked mouseDragged mouseMoved mouseEntered mouseExited
    mouseWheelMoved`,
  key: 'keyPressed keyTyped keyReleased',
  window: `windowClosing windowClosed windowOpened windowActivated windowDeactivated windowIconified
    windowDeiconified windowGainedFocus windowLostFocus internalFrameClosing internalFrameClosed
    internalFrameActivated`,
  document: 'insertUpdate removeUpdate changedUpdate undoableEditHappened textValueChanged',
  selection: 'valueChanged treeExpanded treeCollapsed treeWillExpand treeWillCollapse caretUpdate',
  focus: 'focusGained focusLost',
  menu: 'menuSelected popupMenuWillBecomeVisible',
  link: 'hyperlinkUpdate',
});

/** By the `X` of `addXListener`. */
const REGISTRATION_KINDS = table({
  action: 'Action',
  item: 'Item',
  change: 'Change Adjustment',
  mouse: 'Mouse MouseMotion MouseWheel',
  key: 'Key',
  window: 'Window WindowFocus InternalFrame',
  document: 'Document UndoableEdit Text',
  selection: 'ListSelection TreeSelection TreeExpansion TreeWillExpand Caret',
  focus: 'Focus',
  menu: 'Menu PopupMenu',
  link: 'Hyperlink',
});

/** The kind of listener that a method of this name adds, if it adds one. */
export function kindAddedBy(methodName: string): string | undefined {
  return REGISTRATION_KINDS.get(/^add(\w+)Listener$/.exec(methodName)?.[1] ?? '');
}

export function isActionType(simpleName: string): boolean {
  return simpleName.endsWith('Action');
}

export function isPushed(role: string): boolean {
  return role === 'button' || role === 'menu-item';
}
