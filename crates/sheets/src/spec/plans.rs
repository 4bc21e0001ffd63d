//! The ready-made half terms. Each is a job file in `plans/`.

use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use serde::Serialize;
use serde_json::Value;

use super::{Options, Parts, ReadyPlan, Spec, document};

macro_rules! job_files {
    ($($ages:literal)+) => { [$(include_str!(concat!("../../plans/ages-", $ages, ".toml"))),+] };
}

static JOB_FILES: [&str; ReadyPlan::ALL.len()] =
    job_files!("4-5" "5-6" "6-7" "7-8" "8-9" "9-10" "10-11" "11-12" "12-13");
const YOUNGEST: u8 = 4;

impl ReadyPlan {
    /// The plan as a job file, which makes the same sheets and can be edited.
    ///
    /// ```
    /// use mazepress::{Job, ReadyPlan, Spec};
    ///
    /// let spec = Spec::from_toml(ReadyPlan::Ages7To8.job_file())?;
    /// assert_eq!(Job::new(&spec)?.sheets().len(), 30);
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn job_file(self) -> &'static str {
        JOB_FILES[self.index()]
    }

    #[doc(hidden)]
    pub fn ages(self) -> [u8; 2] {
        [0, 1].map(|years| YOUNGEST + self.index() as u8 + years)
    }
}

impl Options {
    /// Puts the options of any `plan` in its place, under those that were given. Another `preset` moves every part with it.
    pub fn with_plan(&self) -> Result<Self> {
        let Some(plan) = self.plan else { return Ok(self.clone()) };
        let ready = Spec::from_toml(plan.job_file())?.options;
        let mut options = Self { plan: None, ..self.over(&ready) };
        let steps = options.preset().steps_above(&ready.preset()).unwrap_or(0);
        let moved = |part: &Self| Self {
            preset: Some(part.preset().shifted(steps, part.highest_level())),
            ..part.clone()
        };
        options.parts = ready.parts.map(|Parts(parts)| Parts(parts.iter().map(moved).collect()));
        // With no pupils, it would make each week four copies of one day.
        options.same = options.same.filter(|_| options.pupils.is_some());
        Ok(options)
    }
}

/// The ready-made half terms.
#[derive(Serialize, utoipa::ToSchema)]
pub struct PlanList {
    /// They are in the order of their ages.
    pub plans: Vec<ListedPlan>,
}

#[derive(Serialize, utoipa::ToSchema)]
pub struct ListedPlan {
    /// The value for `plan`.
    pub name: &'static str,
    /// The youngest and the oldest children that it is for.
    pub ages: [u8; 2],
    /// The same plan as a request, with its `parts`.
    #[schema(value_type = Object)]
    pub job: Value,
}

impl PlanList {
    pub fn built_in() -> Result<Self> {
        let listed = |&plan: &ReadyPlan| {
            Ok(ListedPlan { name: plan.name(), ages: plan.ages(), job: document::toml(plan.job_file())? })
        };
        Ok(Self { plans: ReadyPlan::ALL.iter().map(listed).collect::<Result<_>>()? })
    }
}
