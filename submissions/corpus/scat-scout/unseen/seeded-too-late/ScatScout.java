import java.util.*;

public class ScatScout{
public static final boolean SCAT=true;
public static final boolean CLEAR=false;
public static Random rand=new Random();
public static boolean[][] board=makeBoard();
public static int[][] counts=makeCounts();
public static boolean[][] exposed=new boolean[10][10];

public static boolean[][] makeBoard(){
  boolean[][] b=new boolean[10][10];
  for(int k=0;k<11;k++){
    b[rand.nextInt(10)][rand.nextInt(10)]=SCAT;
  }
  return b;
}
public static boolean touching(int a,int b,int c,int d){
  return Math.hypot(a-c,b-d)<1.5;
}
public static int[][] makeCounts(){
  int[][] n=new int[10][10];
  for(int a=0;a<10;a++)for(int b=0;b<10;b++)
    for(int c=0;c<10;c++)for(int d=0;d<10;d++)
      if(touching(a,b,c,d)&&board[c][d])n[a][b]++;
  return n;
}
public static void expose(int a,int b){
  exposed[a][b]=true;
  if(counts[a][b]!=0)return;
  for(int c=0;c<10;c++)for(int d=0;d<10;d++)
    if(touching(a,b,c,d)&&!exposed[c][d])expose(c,d);
}
public static void p(String s){System.out.println(s);}
public static void grid(int mode){
  p("  0123456789");
  for(int a=0;a<10;a++){
    String s="";
    for(int b=0;b<10;b++){
      if(mode==2&&board[a][b]==SCAT)s=s+"*";
      else if(mode==2||exposed[a][b])s=s+counts[a][b];
      else s=s+".";
    }
    p(a+" "+s+" "+a);
  }
  p("  0123456789");
}
public static boolean won(){
  for(int a=0;a<10;a++)for(int b=0;b<10;b++)
    if(board[a][b]==CLEAR&&!exposed[a][b])return false;
  return true;
}
public static void main(String[] args){
  if(args.length>0){rand=new Random(Integer.parseInt(args[0]));} //seed
  p("The object is to locate all of the animal droppings (scat)");
  p("in the yard without stepping in any of it.");
  p("You are able to step anywhere in the yard, and when you do, you");
  p("can smell how much scat is around you but you cant be sure where");
  p("it is.");
  p("You indicate where you want to step by entering a row and column number.");
  p("If you didn't step in any, that cell will be filled with a");
  p("number indicating how many neighbouring cells have scat in them.");
  p("Also, if no neighboring cells have any scat, then all adjoining");
  p("cells that are empty, and their immediate neighbors will display");
  p("the count of neighboring cells that have scat.");
  p("Try it!");
  Scanner sc=new Scanner(System.in);
  while(!won()){
    grid(1);
    System.out.print("Enter two integers (row and column):");
    int a=Integer.parseInt(sc.next());
    int b=Integer.parseInt(sc.next());
    if(board[a][b]){p("Eeewww! You stepped in it!");grid(2);System.exit(0);}
    expose(a,b);
  }
  p("Well done!");
  grid(2);
}
}
