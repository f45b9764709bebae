package rummage.probe;

import java.awt.Component;
import java.awt.FileDialog;
import java.io.File;
import java.io.FilenameFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javax.swing.JFileChooser;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileFilter;

/** Tells what a file dialog asks for, by trying its filter on the files of the working folder. */
final class FileFilters {
  private static final int MOST_FILES = 400;
  /** A filter may read each file, so it is not asked again at every look. */
  private static Object lastFilter;

  private static List<String> lastPassed;

  private FileFilters() {}

  static Json of(Component field) {
    JFileChooser chooser = (JFileChooser) SwingUtilities.getAncestorOfClass(JFileChooser.class, field);
    List<String> names = new ArrayList<>();
    if (chooser == null) {
      FileDialog dialog = (FileDialog) SwingUtilities.getAncestorOfClass(FileDialog.class, field);
      FilenameFilter filter = dialog.getFilenameFilter();
      names.add(Names.orEmpty(dialog.getFile()));
      return describe(names, filter, file -> filter.accept(file.getParentFile(), file.getName()));
    }
    FileFilter inForce = chooser.getFileFilter();
    names.add(inForce == null ? "" : Names.orEmpty(inForce.getDescription()));
    for (FileFilter each : chooser.getChoosableFileFilters()) names.add(Names.orEmpty(each.getDescription()));
    return describe(names, inForce, chooser::accept);
  }

  private static Json describe(List<String> names, Object filter, Predicate<File> passes) {
    if (filter != null && filter != lastFilter) {
      lastFilter = filter;
      lastPassed = new ArrayList<>();
      File[] files = new File("").getAbsoluteFile().listFiles();
      for (int index = 0; files != null && index < Math.min(files.length, MOST_FILES); index++) {
        if (passes.test(files[index])) lastPassed.add(files[index].getName());
      }
    }
    return new Json().put("names", names).put("passes", filter == null ? new ArrayList<>() : lastPassed);
  }
}
