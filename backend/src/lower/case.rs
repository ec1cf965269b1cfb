//! `case`: evaluation, the choice of an alternative, and its fields.

use lazuli_core::Primitive::{And, ShiftRight, ShiftRightUnsigned};
use lazuli_core::{Boxing, Case, ConstructorId, DataId, Expr, Pattern, Var};
use lazuli_layout::{Header, SHARED_TAG, TAG_MASK, constructor_tag, immediate};

use super::Value;
use super::expression::{Lowering, Target};
use super::free::unmarked;
use super::heap::field_offset;
use crate::ir::{BlockId, Class, Exit, Operand};

/// Beyond this many nullary constructors, their tags are made dense for a jump table.
const MAX_SPARSE: usize = 3;

/// A match that names more fields than this loads each where it is used. Otherwise they would all be
/// live in every block, and compiling would take quadratic time.
const MAX_LOADED: usize = 64;

impl Lowering<'_, '_> {
    pub fn case(&mut self, case: &Case, target: Target) {
        let first = case.alternatives.first();
        match first.map(|alternative| &alternative.pattern) {
            Some(Pattern::Values(vars)) => {
                let classes: Vec<Class> = vars.iter().filter_map(|&v| self.class_of(v)).collect();
                let results = self.values(&case.scrutinee, &classes);
                self.bind_all(vars, &results);
                self.scope.insert(case.binder, Value::Void);
            }
            Some(Pattern::Constructor(id, _)) => {
                let data = self.b.context.program.constructors[*id].data;
                return self.constructor_case(case, data, target);
            }
            Some(Pattern::Word(_)) if self.value_test(case, target).is_some() => return,
            Some(Pattern::Word(_)) => return self.word_case(case, target),
            Some(Pattern::Default) | None => self.bind_scrutinee(case),
        }
        match first {
            Some(alternative) => self.lower(&alternative.body, target),
            None => self.b.exit(Exit::Unreachable),
        }
    }

    fn bind_scrutinee(&mut self, case: &Case) {
        let scrutinee = unmarked(&case.scrutinee);
        let class = self.class_of(case.binder).map(Class::evaluated);
        let value = match scrutinee {
            Expr::Var(_) | Expr::Global(_) | Expr::Lambda(..) => self.delay(None, scrutinee),
            _ => Value::Void,
        };
        if let Value::Function(..) = value {
            self.scope.insert(case.binder, value);
        } else {
            let results = self.values(scrutinee, class.as_slice());
            self.bind_all(&[case.binder], &results);
        }
    }

    /// A new block for each alternative, and that of the default.
    fn alternative_blocks(&mut self, case: &Case) -> (Vec<BlockId>, Option<BlockId>) {
        let blocks: Vec<BlockId> = case.alternatives.iter().map(|_| self.b.block()).collect();
        let has_default = case.alternatives.last().is_some_and(|a| a.pattern == Pattern::Default);
        let default = blocks.last().copied().filter(|_| has_default);
        (blocks, default)
    }

    fn word_case(&mut self, case: &Case, target: Target) {
        // What waits is allocated now, so that no heap check comes between a test and its branch.
        self.b.allocate_queued();
        let word = self.values(&case.scrutinee, &[Class::Word])[0];
        self.scope.insert(case.binder, Value::Plain(word));
        let (blocks, default) = self.alternative_blocks(case);
        let pairs = || case.alternatives.iter().zip(blocks.iter().copied());
        let cases = pairs().filter_map(|(alternative, block)| match alternative.pattern {
            Pattern::Word(word) => Some((word, block)),
            _ => None,
        });
        self.b.switch(word, cases.collect(), default);
        for (alternative, block) in pairs() {
            self.b.enter(block);
            self.lower_apart(&alternative.body, target);
        }
    }

    fn constructor_case(&mut self, case: &Case, data: DataId, target: Target) {
        let program = self.b.context.program;
        let scrutinee = match unmarked(&case.scrutinee) {
            Expr::Var(_) | Expr::Global(_) => self.operand(&case.scrutinee),
            scrutinee => self.values(scrutinee, &[Class::Evaluated])[0],
        };
        self.b.allocate_queued();
        let (blocks, default) = self.alternative_blocks(case);
        let mut choices = vec![];
        for (alternative, &block) in case.alternatives.iter().zip(&blocks) {
            if let Pattern::Constructor(id, _) = alternative.pattern {
                choices.push((id, block));
            }
        }
        let is_small = |id: ConstructorId| program.constructors[id].boxing != Boxing::Heap;
        let length = self.b.trail.len();
        let small = choices.iter().find(|choice| is_small(choice.0));
        let small = small.map(|&(id, block)| (id, block, self.unbox_immediate(scrutinee)));
        let value = self.b.evaluate(scrutinee);
        self.choose(value, data, &choices, default);
        if let Some((id, block, unboxed)) = small {
            self.b.enter(block);
            self.unbox(value, program.constructors[id].boxing, unboxed);
            self.b.forget_since(length);
        }

        for (alternative, block) in case.alternatives.iter().zip(blocks) {
            let length = self.b.trail.len();
            let value = match (&alternative.pattern, small) {
                (Pattern::Constructor(id, fields), Some((.., unboxed))) if is_small(*id) => {
                    let parameters = self.b.enter(unboxed);
                    self.scope.extend(fields[0].map(|var| (var, Value::Plain(parameters[1]))));
                    parameters[0]
                }
                (pattern, _) => {
                    self.b.enter(block);
                    if let Pattern::Constructor(id, fields) = pattern {
                        self.bind_fields(value, *id, fields);
                    }
                    value
                }
            };
            self.b.note_value(scrutinee, value);
            self.scope.insert(case.binder, Value::Plain(value));
            self.lower(&alternative.body, target);
            self.b.forget_since(length);
        }
    }

    /// The short way for a number: one test finds that it is both evaluated and an immediate. Gives
    /// the block that takes the value and its field, and goes on where the test failed.
    fn unbox_immediate(&mut self, scrutinee: Operand) -> BlockId {
        let unboxed = self.b.block_with(&[Class::Evaluated, Class::Word]);
        if let (Operand::Local(_), Class::Lazy) = (scrutinee, self.b.class(scrutinee)) {
            let (fast, slow) = (self.b.block(), self.b.cold_block());
            let is_immediate = self.b.with_constant(And, scrutinee, 1);
            self.b.branch(is_immediate, fast, slow);
            self.b.enter(fast);
            self.unbox(scrutinee, Boxing::Immediate, unboxed);
            self.b.enter(slow);
        }
        unboxed
    }

    fn unbox(&mut self, value: Operand, boxing: Boxing, unboxed: BlockId) {
        if boxing == Boxing::ImmediateIfSmall {
            let (small, wide) = (self.b.block(), self.b.cold_block());
            let is_immediate = self.b.with_constant(And, value, 1);
            self.b.branch(is_immediate, small, wide);
            self.b.enter(wide);
            let field = self.b.load(Class::Word, value, field_offset(constructor_tag(0), 1));
            self.b.jump(unboxed, &[value, field]);
            self.b.enter(small);
        }
        let field = self.b.with_constant(ShiftRight, value, 1);
        self.b.jump(unboxed, &[value, field]);
    }

    fn bind_fields(&mut self, value: Operand, id: ConstructorId, vars: &[Option<Var>]) {
        let fields = &self.b.context.program.constructors[id].fields;
        let is_wide = vars.iter().flatten().count() > MAX_LOADED;
        for (index, var) in vars.iter().enumerate().filter_map(|(i, var)| Some((i, (*var)?))) {
            let layout = &self.b.context.layouts.constructors[id];
            let bound = match (layout.places[index], self.class_of(var)) {
                (Some(place), Some(class)) => {
                    let class = if fields[index].strict { class.evaluated() } else { class };
                    let offset = field_offset(layout.pointer_tag, place);
                    if is_wide {
                        self.unloaded.insert(var, (class, value, offset));
                        continue;
                    }
                    Value::Plain(self.b.load(class, value, offset))
                }
                _ => Value::Void,
            };
            self.scope.insert(var, bound);
        }
    }

    /// Goes to the block of an evaluated constructor, with as few tests as tell the blocks apart.
    fn choose(
        &mut self,
        value: Operand,
        data: DataId,
        choices: &[(ConstructorId, BlockId)],
        default: Option<BlockId>,
    ) {
        let (program, layouts) = (self.b.context.program, &self.b.context.layouts);
        let (mut nullary, mut tagged, mut shared, mut small) = (vec![], vec![], vec![], None);
        for &(id, block) in choices {
            let (constructor, layout) = (&program.constructors[id], &layouts.constructors[id]);
            if constructor.boxing != Boxing::Heap {
                small = Some(block);
            }
            match layout.pointer_tag {
                0 if layout.words > 1 => {}
                0 => nullary.push((i64::from(constructor.tag), block)),
                SHARED_TAG => shared.push((i64::from(constructor.tag), block)),
                tag => tagged.push((tag as i64, block)),
            }
        }
        let census = layouts.types[data];
        let first = &program.constructors[program.data_types[data].constructors[0]];
        let other_immediates = first.boxing != Boxing::Heap || nullary.len() < census.immediate;
        let immediate_default = small.or(default.filter(|_| other_immediates));
        let boxed_default = default.filter(|_| tagged.len() + shared.len() < census.boxed);
        let may_be_immediate = !nullary.is_empty() || immediate_default.is_some();
        let may_be_boxed = !tagged.is_empty() || !shared.is_empty() || boxed_default.is_some();
        if let (Some(block), 1) = (small, program.data_types[data].constructors.len()) {
            return self.b.jump(block, &[]);
        }

        let (immediates, pointers) = (self.b.block(), self.b.block());
        if may_be_immediate && may_be_boxed {
            let is_immediate = self.b.with_constant(And, value, 1);
            self.b.branch(is_immediate, immediates, pointers);
            self.b.enter(immediates);
        }
        if may_be_immediate && nullary.len() > MAX_SPARSE {
            let tag = self.b.with_constant(ShiftRight, value, 1);
            self.b.switch(tag, nullary, immediate_default);
        } else if may_be_immediate {
            let cases = nullary.into_iter().map(|(tag, block)| (immediate(tag), block));
            self.b.switch(value, cases.collect(), immediate_default);
        }
        if !may_be_boxed {
            return;
        }
        if may_be_immediate {
            self.b.enter(pointers);
        }
        let (tag, by_header) = (self.b.with_constant(And, value, TAG_MASK), self.b.block());
        if !shared.is_empty() {
            tagged.push((SHARED_TAG as i64, by_header));
        }
        self.b.switch(tag, tagged, boxed_default);
        if !shared.is_empty() {
            self.b.enter(by_header);
            let header = self.b.load(Class::Word, value, field_offset(SHARED_TAG, 0));
            let tag = self.b.with_constant(ShiftRightUnsigned, header, Header::TAG_SHIFT);
            let rest = boxed_default.filter(|_| shared.len() + 2 < census.boxed);
            self.b.switch(tag, shared, rest);
        }
    }
}
