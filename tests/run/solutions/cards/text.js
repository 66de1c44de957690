exports.part2 = function (input) {
    const lines = input.split('\n').slice(0, -1);
    const instances = lines.map(() => 1);
    lines.forEach((line, index) => {
        const [winning, held] = line.split(':')[1].split('|').map((side) => side.match(/\d+/g));
        held.filter((number) => winning.includes(number)).forEach((_, step) => {
            instances[index + 1 + step] += instances[index];
        });
    });
    return instances.reduce((sum, count) => sum + count);
};
