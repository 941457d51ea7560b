// Does what solutions usually do, so that the classes which that takes go into the JVM's archive.

import java.io.*;
import java.math.*;
import java.util.*;
import java.util.jar.*;
import java.util.stream.*;

public class Trainer {
  public static void main(String[] arguments) throws Exception {
    loadLibraries();
    read();
    collect();
    write();
    Thread thread = new Thread(null, () -> {}, "solver", 1 << 20);
    thread.start();
    thread.join();
  }

  static void loadLibraries() throws IOException {
    for (String library : System.getProperty("java.class.path").split(":")) {
      if (!new File(library).isFile()) continue;
      for (JarEntry entry : Collections.list(new JarFile(library).entries())) {
        try {
          Class.forName(entry.getName().replaceFirst("[.]class$", "").replace('/', '.'), false, ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException | LinkageError notLoadable) {
          continue;
        }
      }
    }
  }

  static InputStream input() {
    return new ByteArrayInputStream("1 2 3.5 word\nline\n".getBytes());
  }

  static void read() throws IOException {
    Scanner scanner = new Scanner(input());
    scanner.hasNextInt();
    scanner.nextInt();
    scanner.nextLong();
    scanner.nextDouble();
    scanner.next();
    scanner.nextLine();
    String line = new BufferedReader(new InputStreamReader(new DataInputStream(input()))).readLine();
    Long.parseLong(new StringTokenizer(line).nextToken());
    Double.parseDouble(line.split("\\s+")[2]);
    new StreamTokenizer(new InputStreamReader(input())).nextToken();
  }

  static void collect() {
    List<Integer> list = IntStream.range(0, 50).boxed().collect(Collectors.toList());
    Collections.shuffle(list, new Random(1));
    list.sort(Comparator.comparingInt(Integer::intValue));
    Arrays.sort(list.stream().mapToInt(Integer::intValue).toArray());
    Arrays.stream(new String[] {"1"}).map(String::trim).mapToLong(Long::parseLong).sum();
    for (Collection<Integer> copy : Arrays.<Collection<Integer>>asList(
             new TreeSet<>(), new HashSet<>(), new PriorityQueue<>(), new ArrayDeque<>(), new LinkedList<>(), new Stack<>())) {
      copy.addAll(list);
      copy.iterator().next();
    }
    new TreeMap<Integer, Integer>().merge(1, 1, Integer::sum);
    new BitSet().set(1);
    new BigDecimal(BigInteger.TEN.pow(30)).sqrt(MathContext.DECIMAL64).toString();
  }

  static void write() {
    PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(new ByteArrayOutputStream())));
    long number = System.nanoTime();
    out.println(number + " " + (int) number + ' ' + 0.5 * number + out);
    out.printf("%d %s %.6f%n", number, "text", 0.5);
    out.close();
  }
}
