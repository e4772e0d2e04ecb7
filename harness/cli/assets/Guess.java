import java.util.Random;
import java.util.Scanner;

/** A guessing game. Put your own solution here, in any supported language. */
public class Guess {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int secret = new Random().nextInt(20) + 1;
        System.out.println("I am thinking of a number from 1 to 20.");
        for (int tries = 1; ; tries++) {
            System.out.print("Your guess? ");
            int guess = input.nextInt();
            if (guess == secret) {
                System.out.println("Correct! Guesses: " + tries);
                return;
            }
            System.out.println(guess < secret ? "Too low." : "Too high.");
        }
    }
}
