//! Work that outlasts a frame. It is done a slice at a time, so whoever runs it can show its progress,
//! share a thread with other work, and cancel it by dropping it.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
    /// The same in words, such as "Beat 3 of 24".
    pub text: String,
}

pub enum Slice<T> {
    Unfinished(Progress),
    Finished(T),
}

pub struct Job<T>(Box<dyn FnMut() -> Slice<T> + Send>);

impl<T: 'static> Job<T> {
    /// `slice` should take a few milliseconds at most. It is not called again once it has finished.
    pub fn new(slice: impl FnMut() -> Slice<T> + Send + 'static) -> Self {
        Self(Box::new(slice))
    }

    /// Work that cannot be cut up, such as one write to the disk.
    pub fn once(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let mut work = Some(work);
        Self::new(move || Slice::Finished(work.take().expect("a finished job gets no more work")()))
    }

    pub fn work(&mut self) -> Slice<T> {
        self.0()
    }

    /// Does all that is left, here and now.
    pub fn finish(mut self) -> T {
        loop {
            if let Slice::Finished(result) = self.work() {
                return result;
            }
        }
    }

    /// This job, and then the one that its result calls for.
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
