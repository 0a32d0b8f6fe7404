//! Jobs, which are work that outlasts a frame. A job is done in short slices, so whoever runs it can show its progress,
//! share a thread with other work, and cancel it by dropping it.

/// How far a job has got: `done` out of `total` units of work.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
    /// The progress as a message for the user, such as "Beat 3 of 24" while the third step of a talk is processed.
    pub text: String,
}

/// The outcome of one short slice of a job's work: its progress so far, or its result.
pub enum Slice<T> {
    Unfinished(Progress),
    Finished(T),
}

/// Work that is done one short slice at a time, and ends with a result of type `T`.
pub struct Job<T>(Box<dyn FnMut() -> Slice<T> + Send>);

impl<T: 'static> Job<T> {
    /// Creates a job that calls `slice` repeatedly, until it returns [`Slice::Finished`]. Each call should take a few
    /// milliseconds at most.
    pub fn new(slice: impl FnMut() -> Slice<T> + Send + 'static) -> Self {
        Self(Box::new(slice))
    }

    /// Creates a job from work that cannot be split into slices, such as one write to the disk.
    pub fn once(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let mut work = Some(work);
        Self::new(move || Slice::Finished(work.take().expect("a finished job gets no more work")()))
    }

    /// Does the next slice of the job. This must not be called again once the job has finished.
    pub fn work(&mut self) -> Slice<T> {
        self.0()
    }

    /// Runs the job to its end on this thread, and returns its result.
    pub fn finish(mut self) -> T {
        loop {
            if let Slice::Finished(result) = self.work() {
                return result;
            }
        }
    }

    /// Returns a job that runs this one, passes its result to `next`, and then runs the job that `next` returns.
    pub fn then<U: 'static>(mut self, next: impl FnOnce(T) -> Job<U> + Send + 'static) -> Job<U> {
        let (mut next, mut second) = (Some(next), None);
        Job::new(move || {
            if second.is_none() {
                match self.work() {
                    Slice::Unfinished(progress) => return Slice::Unfinished(progress),
                    Slice::Finished(result) => second = next.take().map(|next| next(result)),
                }
            }
            second.as_mut().expect("the first job has finished").work()
        })
    }

    pub fn map<U: 'static>(self, change: impl FnOnce(T) -> U + Send + 'static) -> Job<U>
    where
        T: Send,
    {
        self.then(|result| Job::once(|| change(result)))
    }
}
