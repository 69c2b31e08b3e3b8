//! Where the time comes from.

use std::time::{Duration, Instant};

use jiff::Timestamp;

use crate::shell::Now;

pub enum Clock {
    /// With the moment at which the program began.
    System(Instant),
    /// For tests: it moves only when told to.
    Manual(Now),
}

impl Clock {
    pub fn system() -> Self {
        Self::System(Instant::now())
    }

    pub fn now(&self) -> Now {
        match self {
            Self::System(began) => {
                Now { millis: began.elapsed().as_millis() as u64, date: Timestamp::now() }
            }
            Self::Manual(now) => *now,
        }
    }

    /// The same clock, stopped so much later.
    pub fn advanced(&self, millis: u64) -> Self {
        let now = self.now();
        Self::Manual(Now {
            millis: now.millis + millis,
            date: now.date + Duration::from_millis(millis),
        })
    }
}
