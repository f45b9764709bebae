package doodle;

import javax.swing.JCheckBox;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;

/** A modeless dialog for how the next figures are drawn. */
final class BrushDialog extends JDialog {
  private final JSlider thickness = new JSlider(1, 12);
  private final JCheckBox fill = new JCheckBox("Fill");

  BrushDialog(JFrame owner, Canvas canvas) {
    super(owner, "Brush", false);
    thickness.setValue(canvas.thickness);
    thickness.addChangeListener(event -> canvas.thickness = thickness.getValue());
    fill.addActionListener(event -> canvas.filled = fill.isSelected());
    JLabel label = new JLabel("Thickness");
    label.setLabelFor(thickness);

    JPanel form = new JPanel();
    form.add(label);
    form.add(thickness);
    form.add(fill);
    setContentPane(form);
    pack();
    setLocation(owner.getX() + owner.getWidth() + 8, owner.getY());
  }
}
