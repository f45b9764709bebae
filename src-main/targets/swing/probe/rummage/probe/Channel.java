package rummage.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;

/** Two named pipes in the worker's own folder: a line of words in, a line of JSON out. */
final class Channel {
  private final FileOutputStream claim;
  private final BufferedReader requests;
  private final OutputStream replies;

  Channel(File folder) throws IOException {
    // Every JVM that the program starts has the probe. One at a time may speak.
    claim = new FileOutputStream(new File(folder, "claim"));
    claim.getChannel().lock();
    requests = new BufferedReader(new InputStreamReader(new FileInputStream(new File(folder, "requests")), UTF_8));
    replies = new FileOutputStream(new File(folder, "replies"));
    send(new Json().put("hello", true));
  }

  String[] receive() throws IOException {
    String line = requests.readLine();
    return line == null ? null : line.split(" ");
  }

  synchronized void send(Json reply) throws IOException {
    replies.write((reply + "\n").getBytes(UTF_8));
  }
}
