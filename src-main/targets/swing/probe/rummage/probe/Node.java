package rummage.probe;

import java.awt.Component;
import java.awt.MenuItem;
import java.util.HashMap;
import java.util.Map;

/** A component, or one tab of a tabbed pane, with what the worker has been told of it. */
final class Node {
  final int handle;
  final Component component;
  /** Null for a component that only lays out others. */
  String role;
  /** Its name for when it has no text. */
  String hint;
  /** Its index, for a tab. */
  int tab = -1;
  /** For one of AWT's own menus or their items, whose component is then the window. */
  MenuItem item;
  Json told;
  int listenerCount = -1;
  private Map<Object, Node> tabs;

  Node(int handle, Component component) {
    this.handle = handle;
    this.component = component;
  }

  Map<Object, Node> tabs() {
    if (tabs == null) tabs = new HashMap<>();
    return tabs;
  }
}
