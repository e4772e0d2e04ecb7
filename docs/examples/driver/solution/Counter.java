public class Counter {
    private int total;

    public void add(int step) {
        total = Math.max(0, total + step);
    }

    public int value() {
        return total;
    }
}
