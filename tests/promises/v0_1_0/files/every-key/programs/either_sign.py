import sys

given, actual, expected = (open(path).read() for path in sys.argv[1:])
sys.exit(actual.lstrip("-") != expected or len(given.splitlines()) != 2)
