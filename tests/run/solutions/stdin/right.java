package 백준.골드;

import java.io.*;

public class Tiling {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        reader.readLine();
        int last = 1, ways = 1;
        for (String word : reader.readLine().split(" ")) {
            last = (ways * (1 + Integer.parseInt(word)) + last) % 10007;
            ways = (last + ways) % 10007;
        }
        System.out.println(ways);
    }
}
