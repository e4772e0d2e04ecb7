import java.util.Scanner;

public class GoldDigger {
	static char[][] myMap = new char[10][10];
	static char[][] pirateMap = new char[10][10];
	static char[][] notes = new char[10][10];
	static int myScore, pirateScore;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for (int i = 0; i < 10; i++)
			for (int j = 0; j < 10; j++)
				myMap[i][j] = pirateMap[i][j] = notes[i][j] = '.';
		System.out.println("Ahoy! Welcome to GOLD DIGGER!");
		int[] bars = {5, 4, 3, 3, 2};
		for (int b = 0; b < 5; b++) {
			System.out.println("Your board so far:");
			printMap(myMap);
			System.out.println("Where does your bar of length " + bars[b] + " start? (row col)");
			int row = sc.nextInt();
			int col = sc.nextInt();
			System.out.println("Which direction? 0 = across, 1 = down");
			int dir = sc.nextInt();
			if (!hide(myMap, row, col, dir, bars[b])) {
				System.out.println("Arr, that won't fit. Try again.");
				b--;
			}
		}
		for (int b = 0; b < 5; b++)
			if (!hide(pirateMap, (int) (Math.random() * 10), (int) (Math.random() * 10), (int) (Math.random() * 2), bars[b]))
				b--;

		while (myScore < 17 && pirateScore < 17) {
			System.out.println("Your board:");
			printMap(myMap);
			System.out.println("Computer's board:");
			printMap(notes);
			for (int g = 1; g <= 5; g++) {
				System.out.println("Guess #" + g + " (row col):");
				int row = sc.nextInt();
				int col = sc.nextInt();
				if (notes[row][col] != '.') {
					System.out.println("Ye already dug there, what a waste.");
				} else if (pirateMap[row][col] == '.') {
					notes[row][col] = '+';
					System.out.println("Miss! Nothing but sand.");
				} else {
					notes[row][col] = '$';
					myScore++;
					System.out.println("Hit! Ye struck gold!");
				}
			}
			if (myScore == 17)
				break;
			int digs = 0;
			while (digs < 5) {
				int row = (int) (Math.random() * 10);
				int col = (int) (Math.random() * 10);
				if (myMap[row][col] == '+' || myMap[row][col] == '$')
					continue;
				System.out.println("The pirate digs at " + row + "," + col);
				if (myMap[row][col] == '.') {
					myMap[row][col] = '+';
				} else {
					myMap[row][col] = '$';
					pirateScore++;
				}
				digs++;
			}
		}
		if (myScore == 17)
			System.out.println("YOU WIN!!!");
		else
			System.out.println("YOU LOSE!!!");
	}

	static boolean hide(char[][] map, int row, int col, int dir, int len) {
		if (row < 0 || col < 0 || row > 9 || col > 9)
			return false;
		if (dir == 0) {
			if (col + len > 10) return false;
			for (int i = col; i < col + len; i++) if (map[row][i] != '.') return false;
			for (int i = col; i < col + len; i++) map[row][i] = (char) (48 + len);
		} else {
			if (row + len > 10) return false;
			for (int i = row; i < row + len; i++) if (map[i][col] != '.') return false;
			for (int i = row; i < row + len; i++) map[i][col] = (char) (48 + len);
		}
		return true;
	}

	static void printMap(char[][] map) {
		System.out.println(" 0123456789");
		for (int i = 0; i < 10; i++)
			System.out.println(i + String.valueOf(map[i]));
	}
}
