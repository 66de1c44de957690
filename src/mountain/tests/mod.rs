mod counts;
mod geometry;
mod paths;
