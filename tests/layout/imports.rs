//! Finds which file of a crate imports which.
//!
//! A file imports another when a `use` or a path in its code names an item that the other defines,
//! through any number of re-exports. Declaring a module is not an import, and test code is left out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, UseTree};

/// For a pair of files, the items that the first takes from the second.
pub type Imports = BTreeMap<(String, String), BTreeSet<String>>;

/// The segments of a path: `["run", "process"]` for `run::process`.
type Segments = Vec<String>;

/// The imports of the crate whose root is `src/lib.rs`. Files are named from `src`.
pub fn of_crate(src: &Path) -> Imports {
    let mut modules = Modules::default();
    modules.load(src, Vec::new(), "lib.rs", &parse(&src.join("lib.rs")));
    let mut imports = Imports::new();
    for (name, module) in &modules.0 {
        for path in &module.paths {
            if let Some(Target::Item { file, name }) = modules.resolve(name, path, false, 0)
                && file != module.file
            {
                imports.entry((module.file.clone(), file)).or_default().insert(name);
            }
        }
    }
    imports
}

fn parse(path: &Path) -> Vec<Item> {
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    syn::parse_file(&text).unwrap_or_else(|error| panic!("{path:?}: {error}")).items
}

#[derive(Default)]
struct Modules(BTreeMap<Segments, Module>);

enum Target {
    Module(Segments),
    Item { file: String, name: String },
}

impl Modules {
    fn load(&mut self, src: &Path, name: Segments, file: &str, items: &[Item]) {
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        for item in items.iter().filter(|item| !is_test(head(item).0)) {
            let Item::Mod(child) = item else {
                module.defined.extend(head(item).1.map(ToString::to_string));
                module.visit_item(item);
                continue;
            };
            let name = [&name[..], &[child.ident.to_string()]].concat();
            if let Some((_, items)) = &child.content {
                self.load(src, name, file, items);
            } else {
                let usual = [".rs", "/mod.rs"].map(|end| name.join("/") + end);
                let beside = |given| Path::new(file).with_file_name(given).display().to_string();
                let mut files = given_files(&child.attrs).map(beside).chain(usual);
                let file = files.find(|file| src.join(file).exists()).expect("a module has a file");
                self.load(src, name, &file, &parse(&src.join(&file)));
            }
        }
        self.0.insert(name, module);
    }

    /// What `path` names when it is written in `module`, or `None` for something of another crate.
    /// `is_prefix` says that more segments follow, which tells a module from a function of its name.
    fn resolve(
        &self,
        module: &[String],
        path: &[String],
        is_prefix: bool,
        depth: u8,
    ) -> Option<Target> {
        let Some((first, rest)) = path.split_first() else {
            return Some(Target::Module(module.to_vec()));
        };
        let target = match first.as_str() {
            "crate" => Target::Module(Vec::new()),
            "self" => Target::Module(module.to_vec()),
            "super" => Target::Module(module.split_last()?.1.to_vec()),
            _ => self.look_up(module, first, is_prefix || !rest.is_empty(), depth)?,
        };
        match target {
            Target::Module(inner) => self.resolve(&inner, rest, is_prefix, depth),
            item => Some(item),
        }
    }

    fn look_up(&self, within: &[String], name: &str, is_prefix: bool, depth: u8) -> Option<Target> {
        // `use regex::regex` and two globs that meet would be followed for ever.
        if depth > 8 {
            return None;
        }
        let module = &self.0[within];
        let follow = |path: &[String]| self.resolve(within, path, is_prefix, depth + 1);
        let child = [within, &[name.to_owned()]].concat();
        let is_child = self.0.contains_key(&child);
        let is_item = module.defined.contains(name);
        if is_child && (is_prefix || !(is_item || module.aliases.contains_key(name))) {
            Some(Target::Module(child))
        } else if is_item {
            Some(Target::Item { file: module.file.clone(), name: name.to_owned() })
        } else if let Some(path) = module.aliases.get(name) {
            follow(path)
        } else {
            module.globs.iter().find_map(|glob| {
                match self.resolve(within, glob, true, depth + 4)? {
                    Target::Module(other) => self.look_up(&other, name, is_prefix, depth + 1),
                    Target::Item { .. } => None,
                }
            })
        }
    }
}

#[derive(Default)]
struct Module {
    file: String,
    defined: BTreeSet<String>,
    /// The path that each name from a `use` stands for.
    aliases: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    /// Every path written in the module.
    paths: BTreeSet<Segments>,
}

impl Module {
    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |last: &syn::Ident| match last.to_string() {
            last if last == "self" => prefix.to_vec(),
            last => [prefix, &[last]].concat(),
        };
        let (path, alias) = match tree {
            UseTree::Path(path) => return self.add_use(&with(&path.ident), &path.tree),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|t| self.add_use(prefix, t));
            }
            UseTree::Name(name) => (with(&name.ident), with(&name.ident).pop()),
            UseTree::Rename(rename) => (with(&rename.ident), Some(rename.rename.to_string())),
            UseTree::Glob(_) => (prefix.to_vec(), None),
        };
        self.paths.insert(path.clone());
        match alias {
            Some(alias) => self.aliases.extend([(alias, path)]),
            None => self.globs.push(path),
        }
    }

    /// A macro's arguments have no grammar, so any words joined by `::` count as a path.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Vec::new(), 0);
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(word) if colons == 2 => path.push(word.to_string()),
                other => {
                    self.paths.insert(std::mem::take(&mut path));
                    match other {
                        TokenTree::Ident(word) => path.push(word.to_string()),
                        TokenTree::Group(group) => self.add_tokens(group.stream()),
                        _ => {}
                    }
                }
            }
            colons = 0;
        }
        self.paths.insert(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.insert(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        if !matches!(item, ImplItem::Fn(function) if is_test(&function.attrs)) {
            visit::visit_impl_item(self, item);
        }
    }
}

/// An item's attributes, and the name that it defines.
pub fn head(item: &Item) -> (&[Attribute], Option<&syn::Ident>) {
    match item {
        Item::Const(item) => (&item.attrs, Some(&item.ident)),
        Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        Item::Impl(item) => (&item.attrs, None),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        Item::Mod(item) => (&item.attrs, Some(&item.ident)),
        Item::Static(item) => (&item.attrs, Some(&item.ident)),
        Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        Item::Type(item) => (&item.attrs, Some(&item.ident)),
        Item::Union(item) => (&item.attrs, Some(&item.ident)),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

/// Whether one of these is `#[cfg(test)]` or `#[cfg(all(test, …))]`.
pub fn is_test(attributes: &[Attribute]) -> bool {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.filter(|list| list.path.is_ident("cfg")).any(|list| {
        let condition = list.tokens.to_string().replace(' ', "");
        condition == "test" || condition.starts_with("all(test,")
    })
}

/// The files in attributes such as `#[cfg_attr(unix, path = "unix.rs")]`.
fn given_files(attributes: &[Attribute]) -> impl Iterator<Item = String> {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.filter_map(|list| {
        Some(list.tokens.to_string().split_once("path = ")?.1.trim_matches('"').to_owned())
    })
}
