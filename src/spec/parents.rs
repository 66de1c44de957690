//! Lists of parents: what makes one a rooted tree, and edits that keep it one.

use super::rules::Parents;
use crate::model::{Ints, ListRef, ValueList};
use crate::text::{Words, say};

/// For each vertex, counted from zero, its parent. The root has none.
pub type Links = Vec<Option<usize>>;

impl Parents {
    /// How many vertices have no entry.
    pub fn unlisted(self) -> usize {
        usize::from(self.root.is_none())
    }

    /// An entry that names no vertex gives `usize::MAX`.
    pub fn links(self, entries: ListRef) -> Links {
        let vertices = entries.len() + self.unlisted();
        let link = |(index, entry): (usize, i64)| {
            let is_root = Some(entry) == self.root && (index == 0 || !self.ordered);
            let parent = entry.checked_sub(self.first).and_then(|it| usize::try_from(it).ok());
            (!is_root).then(|| parent.filter(|&it| it < vertices).unwrap_or(usize::MAX))
        };
        let listed = entries.iter().filter_map(|entry| entry.as_int()).enumerate().map(link);
        std::iter::repeat_n(None, self.unlisted()).chain(listed).collect()
    }

    pub fn entries(self, links: &[Option<usize>]) -> ValueList {
        let entry = |link: &Option<usize>| link.map(|it| self.first + it as i64).or(self.root);
        links.iter().filter_map(entry).collect::<Ints>().into()
    }

    /// What is wrong with `entries`, and the one to blame if there is one.
    pub fn fault(self, entries: ListRef) -> Option<(Option<usize>, Words)> {
        let links = self.links(entries);
        let blame = |vertex: usize, complaint: Words| {
            let index = vertex - self.unlisted();
            Some((
                Some(index),
                say!(
                    "is {value}, {complaint}",
                    "값이 {value}인데, {complaint}",
                    value = entries.at(index)
                ),
            ))
        };
        let mut has_root = false;
        for (vertex, link) in links.iter().enumerate() {
            let name = self.first + vertex as i64;
            match *link {
                None if has_root => {
                    return blame(vertex, say!("a second root", "루트가 이미 있습니다"));
                }
                None => has_root = true,
                Some(usize::MAX) => {
                    return blame(vertex, say!("which is no vertex", "그런 정점은 없습니다"));
                }
                Some(parent) if self.ordered && parent >= vertex => {
                    return blame(
                        vertex,
                        say!(
                            "not below its child {name}",
                            "자식 정점의 번호({name})보다 작아야 합니다"
                        ),
                    );
                }
                Some(_) => {}
            }
        }
        if !has_root {
            return Some((None, say!("has no root", "루트가 없습니다")));
        }
        let mut reached = vec![false; links.len()];
        top_down(&links).into_iter().for_each(|vertex| reached[vertex] = true);
        let lost = reached.iter().position(|reached| !reached)?;
        blame(
            lost,
            say!(
                "so vertex {vertex} does not lead to the root",
                "그러면 {vertex}번 정점에서 루트로 갈 수 없습니다",
                vertex = self.first + lost as i64
            ),
        )
    }

    /// Takes out `width` vertices from the `at`-th on. Their children go to the nearest ancestor
    /// that stays, or else to the root.
    pub fn remove(self, entries: ListRef, at: usize, width: usize) -> ValueList {
        let mut links = self.links(entries);
        let removed = at..at + width;
        for vertex in top_down(&links) {
            if let Some(parent) = links[vertex].filter(|parent| removed.contains(parent)) {
                links[vertex] = links[parent];
            }
        }
        links.drain(at.min(links.len())..removed.end.min(links.len()));
        let orphan = links.iter().position(Option::is_none);
        let root = orphan.filter(|_| self.root.is_some()).unwrap_or(0);
        let closed = |parent: usize| if parent >= removed.end { parent - width } else { parent };
        for (vertex, link) in links.iter_mut().enumerate() {
            *link = (vertex != root).then(|| link.map_or(root, closed));
        }
        self.entries(&links)
    }

    /// The same tree, with its vertices numbered level by level.
    pub fn renumber(self, entries: ListRef) -> ValueList {
        let links = self.links(entries);
        let (order, mut names) = (top_down(&links), vec![0; links.len()]);
        order.iter().enumerate().for_each(|(name, &vertex)| names[vertex] = name);
        self.entries(&Vec::from_iter(order.iter().map(|&it| links[it].map(|parent| names[parent]))))
    }
}

/// The vertices that lead to a root, each after its parent.
fn top_down(links: &[Option<usize>]) -> Vec<usize> {
    let (mut first_child, mut sibling) = (vec![None; links.len()], vec![None; links.len()]);
    for (vertex, link) in links.iter().enumerate().rev() {
        if let Some(slot) = link.and_then(|parent| first_child.get_mut(parent)) {
            sibling[vertex] = slot.replace(vertex);
        }
    }
    let mut order = Vec::from_iter((0..links.len()).filter(|&vertex| links[vertex].is_none()));
    let mut done = 0;
    while let Some(&vertex) = order.get(done) {
        order.extend(std::iter::successors(first_child[vertex], |&child| sibling[child]));
        done += 1;
    }
    order
}
