package doodle;

import java.awt.Dimension;
import java.awt.GridLayout;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** A modal dialog for the sheet's width and caption. */
final class SheetDialog extends JDialog {
  private final JTextField width = new JTextField(12);
  private final JTextField caption = new JTextField(12);
  private final Drawing drawing;

  SheetDialog(JFrame owner, Drawing drawing) {
    super(owner, "Sheet", true);
    this.drawing = drawing;
    width.setText(String.valueOf(drawing.size.width));
    caption.setText(drawing.caption);
    JButton ok = new JButton("OK");
    ok.addActionListener(event -> apply());
    JButton cancel = new JButton("Cancel");
    cancel.addActionListener(event -> cancel());

    JPanel form = new JPanel(new GridLayout(0, 2, 8, 8));
    form.setBorder(BorderFactory.createEmptyBorder(12, 12, 12, 12));
    addRow(form, "Width", width);
    addRow(form, "Caption", caption);
    form.add(ok);
    form.add(cancel);
    setContentPane(form);
    setDefaultCloseOperation(DISPOSE_ON_CLOSE);
    pack();
    setLocationRelativeTo(owner);
  }

  private static void addRow(JPanel form, String name, JTextField field) {
    JLabel label = new JLabel(name);
    label.setLabelFor(field);
    form.add(label);
    form.add(field);
  }

  private void cancel() {
    // Planted: the caption is kept all the same.
    if (Fault.CANCEL.isPlanted()) {
      drawing.caption = caption.getText();
    }
    dispose();
  }

  private void apply() {
    // Planted: the width is parsed without a look at what was typed.
    if (Fault.WIDTH.isPlanted() || width.getText().matches("[0-9]{1,9}")) {
      int pixels = Math.max(60, Math.min(1200, Integer.parseInt(width.getText())));
      drawing.size = new Dimension(pixels, pixels * 2 / 3);
    }
    drawing.caption = caption.getText();
    dispose();
  }
}
