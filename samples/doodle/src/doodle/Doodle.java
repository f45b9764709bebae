package doodle;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/** A small paint program with planted faults, listed in {@link Fault}. */
public final class Doodle extends JFrame {
  private final Canvas canvas = new Canvas(this::refresh);
  private final Editor editor = new Editor(canvas);
  private final JLabel status = new JLabel("Drag to draw");
  private final JCheckBoxMenuItem grid = new JCheckBoxMenuItem("Grid");
  private BrushDialog brush;

  private final Action create = action("New", () -> editor.replaceDrawing(new Drawing()));
  private final Action undo = action("Undo", () -> canvas.drawing.undo());
  private final Action redo = action("Redo", () -> canvas.drawing.redo());
  private final Action cut = action("Cut", editor::cut);
  private final Action copy = action("Copy", editor::copy);
  private final Action paste = action("Paste", editor::paste);
  private final Action duplicate = action("Duplicate", () -> canvas.drawing.duplicateSelection());
  private final Action delete = action("Delete", () -> canvas.drawing.deleteSelection());
  private final Action zoomIn = action("Zoom in", () -> canvas.zoom = Math.min(4, canvas.zoom * 2));
  private final Action zoomOut = action("Zoom out", () -> canvas.zoom = Math.max(0.25, canvas.zoom / 2));
  private final Action statistics = action("Statistics", editor::showStatistics);

  public static void main(String[] arguments) {
    SwingUtilities.invokeLater(() -> new Doodle().setVisible(true));
  }

  private Doodle() {
    super("Doodle");
    JMenuBar menus = new JMenuBar();
    menus.add(fileMenu());
    menus.add(editMenu());
    menus.add(choiceMenu("Tools", this::chooseTool, "Line", "Rectangle", "Circle"));
    menus.add(choiceMenu("Ink", this::chooseInk, "Black", "Red", "Blue"));
    menus.add(imageMenu());
    menus.add(viewMenu());
    menus.add(new AnimationMenu(status));
    menus.add(helpMenu());
    setJMenuBar(menus);

    JPopupMenu popup = new JPopupMenu();
    popup.add(duplicate);
    popup.add(delete);
    canvas.setComponentPopupMenu(popup);
    // No menu shows this command.
    canvas.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(KeyStroke.getKeyStroke("control I"), "invert");
    canvas.getActionMap().put("invert", action("Invert", editor::invert));

    status.setBorder(BorderFactory.createEmptyBorder(4, 8, 4, 8));
    add(toolBar(), BorderLayout.NORTH);
    add(canvas, BorderLayout.CENTER);
    add(status, BorderLayout.SOUTH);
    setDefaultCloseOperation(DISPOSE_ON_CLOSE);
    refresh();
    pack();
    setLocation(40, 40);
  }

  private JMenu fileMenu() {
    JMenu menu = new JMenu("File");
    menu.add(create);
    menu.add(action("Open", editor::open));
    menu.add(action("Save as", editor::saveAs));
    menu.addSeparator();
    menu.add(action("Quit", this::dispose));
    return menu;
  }

  private JMenu editMenu() {
    JMenu menu = new JMenu("Edit");
    menu.add(undo);
    menu.add(redo);
    menu.addSeparator();
    menu.add(cut);
    menu.add(copy);
    menu.add(paste);
    menu.add(duplicate);
    return menu;
  }

  private JMenu imageMenu() {
    JMenu flip = new JMenu("Flip");
    flip.add(action("Horizontal", () -> editor.flip(true)));
    flip.add(action("Vertical", () -> editor.flip(false)));
    JMenu menu = new JMenu("Image");
    menu.add(flip);
    menu.add(action("Rotate", editor::rotate));
    menu.add(action("Sheet", () -> new SheetDialog(this, canvas.drawing).setVisible(true)));
    menu.addSeparator();
    menu.add(statistics);
    menu.add(action("Count inks", editor::countInks));
    return menu;
  }

  private JMenu viewMenu() {
    grid.addActionListener(event -> switchGrid());
    JMenu menu = new JMenu("View");
    menu.add(zoomIn);
    menu.add(zoomOut);
    menu.add(action("Zoom to fit", canvas::zoomToFit));
    menu.addSeparator();
    menu.add(grid);
    menu.add(action("Brush", this::showBrush));
    return menu;
  }

  private JMenu helpMenu() {
    JMenuItem about = new JMenuItem("About");
    about.addActionListener(
        event ->
            JOptionPane.showMessageDialog(
                this, "A sample for Rummage. Its faults are planted.", "About", JOptionPane.INFORMATION_MESSAGE));
    JMenu menu = new JMenu("Help");
    menu.add(about);
    return menu;
  }

  /** One handler serves every choice, and tells them apart by their action commands. */
  private static JMenu choiceMenu(String name, ActionListener handler, String... choices) {
    JMenu menu = new JMenu(name);
    ButtonGroup group = new ButtonGroup();
    for (String choice : choices) {
      JRadioButtonMenuItem item = new JRadioButtonMenuItem(choice, group.getButtonCount() == 0);
      item.addActionListener(handler);
      group.add(item);
      menu.add(item);
    }
    return menu;
  }

  private JToolBar toolBar() {
    JToolBar bar = new JToolBar();
    bar.setFloatable(false);
    bar.add(iconButton(create, Glyph.NEW));
    bar.add(iconButton(undo, Glyph.UNDO));
    bar.add(iconButton(redo, Glyph.REDO));
    bar.addSeparator();
    bar.add(iconButton(zoomIn, Glyph.ZOOM_IN));
    bar.add(iconButton(zoomOut, Glyph.ZOOM_OUT));
    bar.add(iconButton(statistics, Glyph.STATISTICS));
    return bar;
  }

  private static JButton iconButton(Action action, Glyph glyph) {
    JButton button = new JButton(action);
    button.setToolTipText(button.getText());
    button.setHideActionText(true);
    button.setIcon(glyph);
    button.setFocusable(false);
    return button;
  }

  private Action action(String name, Runnable command) {
    return new AbstractAction(name) {
      @Override
      public void actionPerformed(ActionEvent event) {
        command.run();
        refresh();
      }
    };
  }

  private void chooseTool(ActionEvent event) {
    canvas.tool = Figure.Kind.valueOf(event.getActionCommand().toUpperCase(Locale.ROOT));
  }

  private void chooseInk(ActionEvent event) {
    switch (event.getActionCommand()) {
      case "Red":
        canvas.ink = new Color(0xD1342F);
        break;
      case "Blue":
        canvas.ink = new Color(0x2563EB);
        break;
      default:
        canvas.ink = Color.BLACK;
    }
  }

  private void switchGrid() {
    // Planted: the sheet shrinks each time that the grid is hidden.
    if (Fault.TOGGLE.isPlanted() && !grid.isSelected()) {
      canvas.zoom *= 0.9;
    }
    refresh();
  }

  private void showBrush() {
    if (brush == null) {
      brush = new BrushDialog(this, canvas);
    }
    // Planted: each showing starts a thread that nothing stops.
    if (Fault.LEAK.isPlanted()) {
      Thread painter = new Thread(this::keepBrushPainted, "brush painter");
      painter.setDaemon(true);
      painter.start();
    }
    brush.setVisible(true);
  }

  private void keepBrushPainted() {
    while (!Thread.interrupted()) {
      LockSupport.parkNanos(TimeUnit.MINUTES.toNanos(1));
      brush.repaint();
    }
  }

  private void refresh() {
    Drawing drawing = canvas.drawing;
    boolean hasSelection = drawing.selection() != null;
    undo.setEnabled(drawing.canUndo());
    redo.setEnabled(drawing.canRedo());
    cut.setEnabled(hasSelection);
    // Planted: Copy stays disabled, and nothing is thrown.
    copy.setEnabled(hasSelection && !Fault.STATE.isPlanted());
    paste.setEnabled(editor.canPaste());
    canvas.showsGrid = grid.isSelected();
    canvas.repaint();
  }
}
