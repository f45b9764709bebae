package doodle;

import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;

/** Four commands in strict order: each is enabled by the one before it. */
final class AnimationMenu extends JMenu {
  private static final int DURATION_MS = 2000;

  private final JMenuItem record = new JMenuItem("Record");
  private final JMenuItem addFrame = new JMenuItem("Add frame");
  private final JMenuItem stop = new JMenuItem("Stop");
  private final JMenuItem play = new JMenuItem("Play");
  private boolean recording;
  private int frames;

  AnimationMenu(JLabel status) {
    super("Animation");
    record.addActionListener(event -> change(true, 0));
    addFrame.addActionListener(event -> change(true, frames + 1));
    stop.addActionListener(event -> change(false, frames));
    play.addActionListener(event -> status.setText("Played with " + pauseBetweenFrames() + " ms between frames"));
    add(record);
    add(addFrame);
    add(stop);
    add(play);
    change(false, 0);
  }

  private void change(boolean nowRecording, int nowFrames) {
    recording = nowRecording;
    frames = nowFrames;
    record.setEnabled(!recording);
    addFrame.setEnabled(recording);
    stop.setEnabled(recording && frames > 0);
    play.setEnabled(!recording && frames > 0);
  }

  private int pauseBetweenFrames() {
    // Planted: a single frame has no gaps to share the time among.
    if (frames == 1 && !Fault.PLAYBACK.isPlanted()) {
      return DURATION_MS;
    }
    return DURATION_MS / (frames - 1);
  }
}
