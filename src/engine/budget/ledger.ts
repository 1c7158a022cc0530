import type { Models } from "../../model/gateway/models.js";
import { units } from "../../plan/budget.js";
import type { Run } from "../../store/runs.js";
import { type Account, accountOf, type Cost, charge } from "../../store/spending.js";
import type { Store } from "../../store/store.js";
import { present } from "../../support/errors.js";
import { BudgetSpent, type Meter, meteredModels, type Terms } from "./meter.js";

const shown = (amount: number) => Number(amount.toPrecision(10));

function refusal(run: Run, { caps, spent }: Account, unit: keyof Cost, most: Cost): BudgetSpent {
  const next = unit === "calls" ? "" : `, and the next call could take ${shown(most[unit])}`;
  return new BudgetSpent(
    `The budget is spent: ${shown(spent[unit])} of ${caps[unit]} in ${unit}${next}. ` +
      `Raise it with: selfsame resume ${run.id} --budget ${unit}=N`,
  );
}

/** The meter beside the store. The run's one owner keeps it, so it knows every call in flight. */
function storeMeter(store: Store, run: Run): Meter {
  const inFlight = new Map<number, Cost>();
  let holds = 0;
  return {
    async reserve(most) {
      const account = present(accountOf(store, run), "budget");
      const over = units.find((unit) => account.spent[unit] + most[unit] > (account.caps[unit] ?? Infinity));
      if (over && inFlight.size > 0) return null;
      if (over) throw refusal(run, account, over, most);
      charge(store, run, most);
      inFlight.set(++holds, most);
      return holds;
    },
    async settle(hold, actual) {
      const most = inFlight.get(hold);
      inFlight.delete(hold);
      if (!most || !actual) return;
      charge(store, run, { calls: 0, tokens: actual.tokens - most.tokens, money: actual.money - most.money });
    },
  };
}

export interface Budget {
  terms: Terms;
  meter: Meter;
}

/** Null for a run with no budget. */
export function budgetOf(store: Store, run: Run): Budget | null {
  const account = accountOf(store, run);
  return (
    account && { terms: { caps: account.caps, prices: run.plan.prices ?? {} }, meter: storeMeter(store, run) }
  );
}

/** The models to call on a run's behalf, for its targets or its judges. */
export function withinBudget(models: Models, budget: Budget | null): Models {
  return budget ? meteredModels(models, budget.terms, budget.meter) : models;
}
