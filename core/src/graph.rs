//! Dependency order.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

/// Nodes that all depend on each other, in ascending order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Component {
    pub members: Vec<usize>,
    /// Whether there is a cycle: several members, or one that depends on itself.
    pub recursive: bool,
}

/// The strongly connected components of the graph in which node `n` depends on the nodes
/// `dependencies[n]`. A component comes after those that it depends on.
pub fn components(dependencies: &[Vec<usize>]) -> Vec<Component> {
    let mut graph = DiGraph::<(), ()>::with_capacity(dependencies.len(), dependencies.len());
    for _ in dependencies {
        graph.add_node(());
    }
    // The search puts the last of several independent nodes first, so number them backwards.
    let flip = |node: usize| dependencies.len() - 1 - node;
    for (from, targets) in dependencies.iter().enumerate() {
        for &to in targets {
            graph.add_edge(NodeIndex::new(flip(from)), NodeIndex::new(flip(to)), ());
        }
    }
    let component = |nodes: Vec<NodeIndex>| {
        let mut members: Vec<usize> = nodes.into_iter().map(|node| flip(node.index())).collect();
        members.sort_unstable();
        let recursive = members.len() > 1 || dependencies[members[0]].contains(&members[0]);
        Component { members, recursive }
    };
    kosaraju_scc(&graph).into_iter().map(component).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dependencies_come_first_and_independent_nodes_keep_their_order() {
        let found = components(&[vec![], vec![], vec![3], vec![2, 4], vec![4]]);
        let found: Vec<_> = found.into_iter().map(|c| (c.members, c.recursive)).collect();
        assert_eq!(
            found,
            [(vec![0], false), (vec![1], false), (vec![4], true), (vec![2, 3], true)]
        );
    }
}
