Console.ReadLine();
int last = 1, ways = 1;
foreach (int top in Console.ReadLine().Split().Select(int.Parse)) {
    last = (ways * (1 + top) + last) % 10007;
    ways = (last + ways) % 10007;
}
Console.WriteLine(ways);
