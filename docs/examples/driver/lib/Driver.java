import java.util.Scanner;

/** Exercises the Counter that students write. */
public class Driver {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Counter counter = new Counter();
        for (int step = input.nextInt(); step != 0; step = input.nextInt()) {
            counter.add(step);
            System.out.println("Total: " + counter.value());
        }
    }
}
