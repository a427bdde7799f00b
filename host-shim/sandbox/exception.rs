//! Finds the message of an uncaught exception in what a crashed check printed. A component cannot
//! hand one over in any other way.

use crate::support::shorten::shorten;

const LONGEST_MESSAGE: usize = 1_000;

/// jco's bindings take whatever is thrown for a `problem`, and report only that it does not fit.
const JAVASCRIPT_ADVICE: &str = "it threw or returned something that does not fit the interface; \
    to see an exception's own message, catch it and throw `{message: String(error), path: []}`";

pub fn message(printed: &str) -> Option<String> {
    if let Some(message) = of_javascript(printed) {
        return Some(format!("{}; {JAVASCRIPT_ADVICE}", one_line(message)));
    }
    let message = of_python(printed).or_else(|| of_go(printed))?;
    Some(one_line(message))
}

fn one_line(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    shorten(&words.join(" "), LONGEST_MESSAGE)
}

/// The message is on the line before the stack.
fn of_javascript(printed: &str) -> Option<&str> {
    let (before_abort, _) = printed.rsplit_once("Redirecting call to abort()")?;
    let (before_stack, _) = before_abort.rsplit_once("\nStack:\n")?;
    before_stack.lines().last()
}

/// The message follows the indented frames of the last traceback, and then the bindings panic.
fn of_python(printed: &str) -> Option<&str> {
    let (before_panic, panic) = printed.rsplit_once("\nthread '")?;
    // The bindings print no traceback for a result that does not fit the interface.
    if let Some((_, error)) = panic.split_once("PyErr {") {
        let (_, value) = error.split_once("value: ")?;
        return Some(value.split_once(", traceback: ")?.0);
    }
    if !panic.contains("Python function threw") {
        return None;
    }
    let (_, mut rest) = before_panic.rsplit_once("Traceback (most recent call last):\n")?;
    while rest.starts_with(' ') {
        (_, rest) = rest.split_once('\n')?;
    }
    Some(rest)
}

/// The message comes before the goroutines' stacks.
fn of_go(printed: &str) -> Option<&str> {
    let start = printed
        .rfind("panic: ")
        .max(printed.rfind("fatal error: "))?;
    let (message, _) = printed[start..].split_once("\n\ngoroutine ")?;
    Some(message)
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    const TRACEBACK: &str = "Traceback (most recent call last):\n  File \"/0/app.py\", line 3\n";
    const PYTHON_PANIC: &str = "\nthread '<unnamed>' (1) panicked at runtime/src/lib.rs:1:2:\n";
    const THREW: &str = "Python function threw an unexpected exception\n";

    #[test_case(&[TRACEBACK, "ValueError: a\nb\n", PYTHON_PANIC, THREW]
        => Some("ValueError: a b".into()) ; "python")]
    #[test_case(&[TRACEBACK, "KeyError: 1\n\n", TRACEBACK, "TypeError: a\n", PYTHON_PANIC, THREW]
        => Some("TypeError: a".into()) ; "python, with a cause")]
    #[test_case(&[TRACEBACK, "KeyError: 1\n", PYTHON_PANIC, "out of memory\n"]
        => None ; "python, after an exception that it only logged")]
    #[test_case(&[PYTHON_PANIC, "PyErr { type: T, value: T(\"no gaps\"), traceback: None }\n"]
        => Some("T(\"no gaps\")".into()) ; "python, with a wrong result")]
    #[test_case(&["panic: not yet\n", "panic: a\n\tb\n\ngoroutine 1 [running]:\n"]
        => Some("panic: a b".into()) ; "go")]
    #[test_case(&["fatal error: deadlock!\n\ngoroutine 1 [select]:\n"]
        => Some("fatal error: deadlock!".into()) ; "go, with a fatal error")]
    #[test_case(&["do not panic: all is well\n"] => None ; "ordinary text")]
    fn the_message(parts: &[&str]) -> Option<String> {
        super::message(&parts.concat())
    }
}
