//! Collects the runs and jobs in the `jobs` evidence, and ties each job to its run.

use std::collections::{BTreeMap, BTreeSet};

use mergeproof_sdk::{Problem, ValueExt};
use serde_json::Value;
use shared::masking::{Marked, View};
use shared::typed;

use crate::github::{Job, Page, Run};

/// How errors name the evidence.
const EVIDENCE: &str = "`jobs`";
/// A run has at least one of these keys, and a page or a job has none.
const RUN_KEYS: [&str; 3] = ["headSha", "workflow_id", "databaseId"];
const PAGE_KEYS: [&str; 2] = ["jobs", "workflow_runs"];

/// Every run and job in the evidence, whichever commit it is for.
#[derive(Default)]
pub struct Listing {
    pub runs: Vec<Run>,
    pub jobs: Vec<Job>,
    /// False if only runs were given. An empty list of jobs makes it true.
    pub lists_jobs: bool,
    /// The most runs that any page says there are.
    run_count: i64,
    job_counts: Vec<JobCount>,
    own_jobs: BTreeSet<i64>,
}

/// How many jobs a page says that one run has.
struct JobCount {
    /// Where the page's first job is in the listing, if it has one.
    first_job: Option<usize>,
    total: i64,
}

impl Listing {
    /// Reads any mix of pages, runs, jobs and arrays of them.
    pub fn read(documents: Vec<Marked>) -> Result<Self, Problem> {
        let mut listing = Self::default();
        for document in documents {
            listing.add(document.view())?;
        }
        listing.tie_jobs_to_runs();
        Ok(listing)
    }

    /// Whether GitHub has more runs, or more jobs of some run, than the evidence holds.
    pub fn lacks_pages(&self) -> bool {
        let mut listed = BTreeMap::<Option<i64>, BTreeSet<Result<i64, usize>>>::new();
        for (index, job) in self.jobs.iter().enumerate() {
            // A page that is given twice must not make up for one that is missing.
            let identity = job.id.ok_or(index);
            listed.entry(job.run_id).or_default().insert(identity);
        }
        for count in &self.job_counts {
            let held = match count.first_job {
                Some(index) => listed[&self.jobs[index].run_id].len(),
                None if self.jobs.is_empty() => 0,
                // It is a page past the end of a list, whose other pages state their own counts.
                None => continue,
            };
            if (held as i64) < count.total {
                return true;
            }
        }
        (self.runs.len() as i64) < self.run_count
    }

    pub fn run_of(&self, job: &Job) -> Option<&Run> {
        Some(&self.runs[job.run_index?])
    }

    fn add(&mut self, view: View) -> Result<(), Problem> {
        if view.value.is_array() {
            return view.items().try_for_each(|item| self.add(item));
        }
        let first_run = self.runs.len();
        let first_job = self.jobs.len();
        self.add_reply(view.value.clone())?;
        if view.is_masked() {
            for run in &mut self.runs[first_run..] {
                run.is_masked = true;
            }
            for job in &mut self.jobs[first_job..] {
                job.is_masked = true;
            }
        }
        Ok(())
    }

    fn add_reply(&mut self, value: Value) -> Result<(), Problem> {
        if value.has("run_id") {
            self.jobs.push(typed::read(EVIDENCE, value.clone())?);
            self.lists_jobs = true;
            // Someone's script may have wrapped a run's jobs in an object that names the run.
            if value["jobs"].is_array() {
                self.add_page(typed::read(EVIDENCE, value)?);
            }
        } else if has_any_key(&value, &RUN_KEYS) {
            self.add_run(typed::read(EVIDENCE, value)?);
        } else if has_any_key(&value, &PAGE_KEYS) {
            self.add_page(typed::read(EVIDENCE, value)?);
        } else {
            return Err(Problem::new(
                "`jobs` is not a list of GitHub jobs; gather it with \
                 `mergeproof github jobs --commit SHA`",
            ));
        }
        Ok(())
    }

    fn add_run(&mut self, mut run: Run) {
        if let Some(mut jobs) = run.jobs.take() {
            for job in &mut jobs {
                job.run_index = Some(self.runs.len());
            }
            self.add_jobs(jobs, run.total_count);
        }
        self.runs.push(run);
    }

    fn add_page(&mut self, page: Page) {
        self.runs.extend(page.workflow_runs);
        self.own_jobs.extend(page.own_job);
        match page.jobs {
            Some(jobs) => self.add_jobs(jobs, page.total_count),
            None => self.run_count = self.run_count.max(page.total_count.unwrap_or(0)),
        }
    }

    fn add_jobs(&mut self, jobs: Vec<Job>, total_count: Option<i64>) {
        // A list that someone has joined from several runs counts the jobs of all of them.
        let is_of_one_run = jobs.iter().all(|job| job.run_id == jobs[0].run_id);
        let total = total_count.unwrap_or(0);
        if is_of_one_run || (jobs.len() as i64) < total {
            let first_job = jobs.first().map(|_| self.jobs.len());
            self.job_counts.push(JobCount { first_job, total });
        }
        self.jobs.extend(jobs);
        self.lists_jobs = true;
    }

    /// A job and its run may be in different files, so this waits until all have been read.
    fn tie_jobs_to_runs(&mut self) {
        let mut index_by_id = BTreeMap::new();
        for (index, run) in self.runs.iter().enumerate() {
            if let Some(id) = run.id {
                index_by_id.entry(id).or_insert(index);
            }
        }
        for job in &mut self.jobs {
            job.is_own = job.id.is_some_and(|id| self.own_jobs.contains(&id));
            if let Some(id) = job.run_id
                && let Some(&index) = index_by_id.get(&id)
            {
                job.run_index = Some(index);
            }
            if let Some(index) = job.run_index {
                job.inherit_from(&self.runs[index]);
            }
        }
    }
}

fn has_any_key(value: &Value, keys: &[&str]) -> bool {
    keys.iter().any(|key| value.get(key).is_some())
}
