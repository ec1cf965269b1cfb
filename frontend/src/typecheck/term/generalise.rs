//! Turns the metas that only a group of bindings can see into variables, and the predicates on them
//! into a context.

use indexmap::IndexSet;
use lazuli_core::Symbol;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::typecheck::checker::Checker;
use crate::typecheck::solve::Wanted;
use crate::typed::Var;
use crate::types::{Meta, Quantifier, Skolem, Substitution, Type, TypeVariable};

type Set<T> = IndexSet<T, FxBuildHasher>;

/// Inferred variables are numbered from here, above those of the renamer.
const FIRST_INFERRED: u32 = 0x4000_0000;

/// What a group is generalised over. Every binding of it takes all the dictionaries.
#[derive(Default)]
pub(super) struct Generalised {
    pub skolems: FxHashSet<Skolem>,
    pub context: Vec<Type>,
    pub dictionaries: Vec<Var>,
}

/// Replaces the chosen skolems of a zonked type by variables, which are added to `found`.
pub(super) fn abstract_over(
    ty: &Type,
    chosen: &FxHashSet<Skolem>,
    found: &mut Set<TypeVariable>,
) -> Type {
    ty.replace(&mut |part| match part {
        Type::Skolem(skolem) if chosen.contains(skolem) => {
            let variable = TypeVariable { name: skolem.name, id: FIRST_INFERRED + skolem.id };
            found.insert(variable);
            Some(Type::Variable(variable))
        }
        _ => None,
    })
}

pub(super) fn inferred(variables: Set<TypeVariable>) -> Vec<Quantifier> {
    let quantify = |variable| Quantifier { variable, kind: Type::star(), specified: false };
    variables.into_iter().map(quantify).collect()
}

fn letter(index: usize) -> Symbol {
    let letter = char::from(b'a' + (index % 26) as u8);
    Symbol::new(&if index < 26 { letter.to_string() } else { format!("{letter}{}", index / 26) })
}

impl Checker {
    /// Generalises the current scope, whose wanted predicates start at `first`, over the metas of
    /// `types`. If it is `restricted`, no meta with a predicate on it is chosen.
    pub(super) fn generalise(
        &mut self,
        first: usize,
        types: &[Type],
        restricted: bool,
    ) -> Generalised {
        let wanted = self.solver.wanted.split_off(first);
        let rest = self.solve(wanted);
        let level = self.level();
        for goal in &rest {
            let metas = self.metas_of(&goal.predicate);
            // An equality that is simply false must not be hidden behind a new variable's name. One
            // that waits under a given equality has no principal solution, and is left to fail.
            let outer = |meta: &Meta| self.meta(*meta).level < level;
            let is_false = goal.predicate.as_equality().is_some()
                && self.scope_at(goal.scope).untouchable_below <= level;
            if restricted || !self.is_quantifiable(goal) && (is_false || metas.iter().any(outer)) {
                for meta in metas {
                    let state = &mut self.metas[meta.0 as usize];
                    state.level -= u32::from(state.level == level);
                }
            }
        }
        let (metas, context) = self.choose(types, if restricted { &[] } else { &rest });
        let mut skolems = FxHashSet::default();
        for (index, meta) in metas.into_iter().enumerate() {
            let skolem = self.fresh_skolem(letter(index), level);
            self.bind_meta(meta, Type::Skolem(skolem));
            skolems.insert(skolem);
        }
        let context = self.minimise(context);
        let dictionaries = self.assume(&context, &Substitution::default());
        self.solver.wanted.extend(rest);
        Generalised { skolems, context, dictionaries }
    }

    /// Whether a stuck predicate could be part of the context of the current scope.
    fn is_quantifiable(&self, goal: &Wanted) -> bool {
        let level = self.level();
        let is_family = |ty: &Type| matches!(ty, Type::Family(..));
        !goal.predicate.contains(&mut |ty| matches!(ty, Type::Skolem(s) if s.level >= level))
            && goal.predicate.as_equality().is_none_or(|(a, b)| is_family(a) || is_family(b))
    }

    /// The inner metas of the types, the predicates on those, the inner metas of those, and so on.
    fn choose(&self, types: &[Type], stuck: &[Wanted]) -> (Set<Meta>, Vec<Type>) {
        let inner = |ty: &Type| {
            let metas = self.metas_of(ty).into_iter();
            metas.filter(|meta| self.meta(*meta).level >= self.level())
        };
        let mut goals_of: FxHashMap<Meta, Vec<usize>> = FxHashMap::default();
        for (index, goal) in stuck.iter().enumerate().filter(|(_, goal)| self.is_quantifiable(goal))
        {
            inner(&goal.predicate).for_each(|meta| goals_of.entry(meta).or_default().push(index));
        }
        let mut metas: Set<Meta> = types.iter().flat_map(inner).collect();
        let (mut chosen, mut next) = (Set::default(), 0);
        while let Some(meta) = metas.get_index(next) {
            for index in goals_of.remove(meta).unwrap_or_default() {
                if chosen.insert(index) {
                    metas.extend(inner(&stuck[index].predicate));
                }
            }
            next += 1;
        }
        (metas, chosen.into_iter().map(|index| stuck[index].predicate.clone()).collect())
    }

    /// Drops repetitions, and the predicates that are superclasses of others.
    fn minimise(&self, context: Vec<Type>) -> Vec<Type> {
        let context: Set<Type> = context.iter().map(|predicate| self.zonk(predicate)).collect();
        let implied: FxHashSet<Type> =
            context.iter().flat_map(|p| self.with_superclasses(p).into_iter().skip(1)).collect();
        context.into_iter().filter(|predicate| !implied.contains(predicate)).collect()
    }

    /// The polymorphic type of one binding of a generalised group.
    pub(super) fn scheme_of(&self, ty: &Type, group: &Generalised) -> Type {
        if group.skolems.is_empty() {
            return ty.clone();
        }
        let mut found = Set::default();
        let body = abstract_over(&self.zonk(ty), &group.skolems, &mut found);
        let context = group.context.iter().map(|p| abstract_over(p, &group.skolems, &mut found));
        let context = context.collect();
        Type::forall(inferred(found), context, body)
    }
}
