package rummage.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/** This JVM's own connection to the worker: a line of words in, a line of JSON out. */
final class Channel {
  private static final int OWNERS_FIFO = 0010600;

  private final BufferedReader requests;
  private final OutputStream replies;

  private Channel(InputStream requests, OutputStream replies) {
    this.requests = new BufferedReader(new InputStreamReader(requests, UTF_8));
    this.replies = replies;
  }

  static Channel open(File folder) throws IOException {
    File address = new File(folder, "address");
    return address.exists() ? bySocket(Files.readAllLines(address.toPath()).get(0).split(" ")) : byPipes(folder);
  }

  /** The address is a port on this machine, and the token that admits a probe to it. */
  private static Channel bySocket(String[] address) throws IOException {
    Socket socket = new Socket(Proxy.NO_PROXY);
    socket.setTcpNoDelay(true);
    socket.connect(new InetSocketAddress("127.0.0.1", Integer.parseInt(address[0])));
    socket.getOutputStream().write(address[1].getBytes(UTF_8));
    return new Channel(socket.getInputStream(), socket.getOutputStream());
  }

  /** No port of the worker's can be reached from the sandbox, and Java has Unix sockets only from version 16. */
  private static Channel byPipes(File folder) throws IOException {
    String name = Long.toHexString(ThreadLocalRandom.current().nextLong());
    File requests = makePipe(new File(folder, name + ".requests"));
    OutputStream replies = new FileOutputStream(makePipe(new File(folder, name + ".replies")));
    return new Channel(new FileInputStream(requests), replies);
  }

  private static File makePipe(File file) {
    Path path = file.toPath();
    Class<?> system = Internals.type("sun.nio.fs.UnixNativeDispatcher");
    Class<?> unixPath = Internals.type("sun.nio.fs.UnixPath");
    Internals.call(Internals.method(system, "mknod", unixPath, int.class, long.class), null, path, OWNERS_FIFO, 0L);
    return file;
  }

  String[] receive() throws IOException {
    String line = requests.readLine();
    return line == null ? null : line.split(" ");
  }

  synchronized void send(Json reply) throws IOException {
    replies.write((reply + "\n").getBytes(UTF_8));
  }
}
