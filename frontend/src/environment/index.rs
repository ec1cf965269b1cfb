//! Instances and equations, filed by class or family and by the constructors at their arguments'
//! heads, so that a lookup among thousands meets only a few.

use std::sync::Arc;

use indexmap::IndexMap;
use lazuli_core::GlobalName;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::types::{Type, TypeLiteral};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Head {
    Constructor(GlobalName),
    Literal(TypeLiteral),
}

fn head(ty: &Type) -> Option<Head> {
    match ty {
        Type::Constructor(name, _) => Some(Head::Constructor(*name)),
        Type::Literal(literal) => Some(Head::Literal(*literal)),
        _ => None,
    }
}

/// A trie with one level for each argument. The key `None` holds what has no constructor there.
#[derive(Debug, Serialize, Deserialize)]
struct Node<T> {
    entries: Vec<Arc<T>>,
    children: IndexMap<Option<Head>, Node<T>, FxBuildHasher>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct HeadIndex<T>(IndexMap<GlobalName, Node<T>, FxBuildHasher>);

impl<T> Default for Node<T> {
    fn default() -> Self {
        Node { entries: vec![], children: IndexMap::default() }
    }
}

impl<T> Clone for Node<T> {
    fn clone(&self) -> Self {
        Node { entries: self.entries.clone(), children: self.children.clone() }
    }
}

impl<T> Default for HeadIndex<T> {
    fn default() -> Self {
        HeadIndex(IndexMap::default())
    }
}

impl<T> Clone for HeadIndex<T> {
    fn clone(&self) -> Self {
        HeadIndex(self.0.clone())
    }
}

impl<T> Node<T> {
    fn collect(&self, arguments: &[Type], found: &mut Vec<Arc<T>>) {
        found.extend(self.entries.iter().cloned());
        let rest = arguments.get(1..).unwrap_or_default();
        match arguments.first().and_then(head) {
            None => self.children.values().for_each(|child| child.collect(rest, found)),
            key => {
                let children = [key, None].into_iter().filter_map(|key| self.children.get(&key));
                children.for_each(|child| child.collect(rest, found));
            }
        }
    }
}

impl<T> HeadIndex<T> {
    fn leaf(&mut self, name: GlobalName, arguments: &[Type]) -> &mut Vec<Arc<T>> {
        let root = self.0.entry(name).or_default();
        &mut arguments
            .iter()
            .fold(root, |node, ty| node.children.entry(head(ty)).or_default())
            .entries
    }

    pub fn insert(&mut self, name: GlobalName, arguments: &[Type], entry: Arc<T>) {
        self.leaf(name, arguments).push(entry);
    }

    /// Puts `new` in the place of `old`, which was inserted with the same name and arguments.
    pub fn replace(&mut self, name: GlobalName, arguments: &[Type], old: &Arc<T>, new: Arc<T>) {
        if let Some(entry) = self.leaf(name, arguments).iter_mut().find(|e| Arc::ptr_eq(e, old)) {
            *entry = new;
        }
    }

    pub fn has(&self, name: GlobalName) -> bool {
        self.0.contains_key(&name)
    }

    /// Adds the entries whose heads agree with those of `arguments`, where both have one.
    pub fn collect(&self, name: GlobalName, arguments: &[Type], found: &mut Vec<Arc<T>>) {
        if let Some(root) = self.0.get(&name) {
            root.collect(arguments, found);
        }
    }
}
