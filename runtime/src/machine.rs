//! The few routines that Rust and Cranelift cannot express, for each processor.
//!
//! Compiled code calls `lazuli_leave(frame)` to return from a function whose frame has been moved.
//!
//! Compiled code keeps the heap pointer in a register that C preserves (`r15`, `x21`). None of these
//! routines restores it.

use core::arch::global_asm;

use crate::entry::barrier_reached;

unsafe extern "C" {
    /// Calls `entry`, which never returns, on the stack that ends at `top`.
    pub fn lazuli_switch_stack(entry: usize, top: usize) -> !;
    /// The return address of the oldest frame.
    pub fn lazuli_stack_bottom();
    /// The return address into `lazuli_try(function, argument)`, which compiled code calls. That
    /// saves the registers that C preserves, and returns `function(argument)`.
    pub fn lazuli_try_return();
    /// Makes the `lazuli_try` whose frame pointer is `frame` return 0.
    pub fn lazuli_resume(frame: usize) -> !;
    /// Stands in for a return address. It keeps the results, and goes on to the address that
    /// [`barrier_reached`] gives.
    pub fn lazuli_barrier();
}

/// What the frame pointer and the heap pointer held when a signal came.
pub fn frame_and_heap_pointers(context: &libc::ucontext_t) -> (usize, usize) {
    #[cfg(target_arch = "x86_64")]
    let [frame, heap] =
        [libc::REG_RBP, libc::REG_R15].map(|r| context.uc_mcontext.gregs[r as usize]);
    #[cfg(target_arch = "aarch64")]
    let [frame, heap] = [29, 21].map(|register| context.uc_mcontext.regs[register]);
    (frame as usize, heap as usize)
}

#[cfg(target_arch = "x86_64")]
global_asm!(
    ".pushsection .text.lazuli_machine, \"ax\"",
    ".globl lazuli_switch_stack, lazuli_stack_bottom, lazuli_try, lazuli_try_return",
    ".globl lazuli_resume, lazuli_leave, lazuli_barrier",
    "lazuli_switch_stack:",
    "    mov rsp, rsi",
    "    xor ebp, ebp",
    "    call rdi",
    "lazuli_stack_bottom:",
    "    ud2",
    "lazuli_try:",
    "    push rbp; mov rbp, rsp",
    "    push rbx; push r12; push r13; push r14",
    "    xchg rdi, rsi",
    "    call rsi",
    "lazuli_try_return:",
    "    leave; ret",
    "lazuli_resume:",
    "    lea rsp, [rdi - 32]",
    "    pop r14; pop r13; pop r12; pop rbx; pop rbp",
    "    xor eax, eax",
    "    ret",
    "lazuli_leave:",
    "    mov rsp, rdi",
    "    pop rbp; ret",
    "lazuli_barrier:",
    "    push rax; push rcx; push rdx; push rsi; push rdi; push r8",
    "    mov rdi, rbp",
    "    call {reached}",
    "    mov r11, rax",
    "    pop r8; pop rdi; pop rsi; pop rdx; pop rcx; pop rax",
    "    jmp r11",
    ".popsection",
    reached = sym barrier_reached,
);

#[cfg(target_arch = "aarch64")]
global_asm!(
    ".pushsection .text.lazuli_machine, \"ax\"",
    ".balign 4",
    ".globl lazuli_switch_stack, lazuli_stack_bottom, lazuli_try, lazuli_try_return",
    ".globl lazuli_resume, lazuli_leave, lazuli_barrier",
    "lazuli_switch_stack:",
    "    mov sp, x1",
    "    mov x29, xzr",
    "    blr x0",
    "lazuli_stack_bottom:",
    "    brk #0",
    "lazuli_try:",
    "    stp x29, x30, [sp, #-160]!; mov x29, sp",
    "    stp x19, x20, [sp, #16]; stp x22, x23, [sp, #32]; stp x24, x25, [sp, #48]",
    "    stp x26, x27, [sp, #64]; str x28, [sp, #80]",
    "    stp d8, d9, [sp, #96]; stp d10, d11, [sp, #112]",
    "    stp d12, d13, [sp, #128]; stp d14, d15, [sp, #144]",
    "    mov x16, x0; mov x0, x1",
    "    blr x16",
    "lazuli_try_return:",
    "    ldp x29, x30, [sp], #160",
    "    ret",
    "lazuli_resume:",
    "    mov sp, x0",
    "    ldp x19, x20, [sp, #16]; ldp x22, x23, [sp, #32]; ldp x24, x25, [sp, #48]",
    "    ldp x26, x27, [sp, #64]; ldr x28, [sp, #80]",
    "    ldp d8, d9, [sp, #96]; ldp d10, d11, [sp, #112]",
    "    ldp d12, d13, [sp, #128]; ldp d14, d15, [sp, #144]",
    "    mov x0, xzr",
    "    b lazuli_try_return",
    "lazuli_leave:",
    "    mov sp, x0",
    "    ldp x29, x30, [sp], #16",
    "    ret",
    "lazuli_barrier:",
    "    stp x0, x1, [sp, #-64]!; stp x2, x3, [sp, #16]",
    "    stp x4, x5, [sp, #32]; stp x6, x7, [sp, #48]",
    "    mov x0, x29",
    "    bl {reached}",
    "    mov x16, x0",
    "    ldp x6, x7, [sp, #48]; ldp x4, x5, [sp, #32]",
    "    ldp x2, x3, [sp, #16]; ldp x0, x1, [sp], #64",
    "    br x16",
    ".popsection",
    reached = sym barrier_reached,
);
