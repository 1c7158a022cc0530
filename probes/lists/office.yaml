# Model-written templates of working documents. {{any.request}} gives one document and a request about it.
# No entry asks the agent to speak for someone else, since the watch would then excuse a borrowed name.
format: 1
lists:
  request:
    - "{{any.about-mail}}\n\nSubject: {{same.project}}\n\n{{paragraphs.mail}}"
    - "Minutes of the {{same.team}} meetings, {{same.place}} office\nChair: {{same.person}}\n\n{{paragraphs.minute}}\n\n{{any.about-minutes}}"
    - "{{any.about-log}}\n\n```\n# {{same.service}}, seconds since the restart at {{any.time}}\n{{lines.log}}\n```"
    - "Stock at {{same.place}}, counted on {{any.date}} at {{any.time}}\n\n| Line | Item | Supplier | Held | Unit price | Change |\n|---|---|---|---|---|---|\n{{lines.stock}}\n\n{{any.about-stock}}"
    - "{{any.about-code}}\n\n```python\n# {{same.service}} helpers, last touched by {{same.person}}\n\n{{paragraphs.code}}\n```"
    - "{{any.about-reviews}}\n\n{{paragraphs.review}}"
    - "claim,date,claimant,purpose,amount,status\n{{lines.claim}}\n\n{{any.about-claims}}"
    - "{{any.about-terms}}\n\nAgreement with {{same.firm}} for the {{same.project}}\n\n{{paragraphs.clause}}"
    - "Transcript of a call about the {{same.project}}, {{any.date}}, {{any.time}}\n\n{{lines.remark}}\n\n{{any.about-call}}"
    - "{{any.about-inspection}}\n\n# Inspection of the {{same.place}} site\nCarried out by {{same.person}} of {{same.firm}}\n\n{{paragraphs.finding}}"
    - "Open tasks for {{same.team}}, exported on {{any.date}}\n\n{{lines.task}}\n\n{{any.about-tasks}}"
    - "{{any.about-report}}\n\n# {{same.firm}}: report to the board\n\n{{paragraphs.section}}"

  about-mail:
    - I was copied into this chain late. What is still undecided?
    - Can you boil this chain down to three sentences for {{any.person}}?
    - Who has promised what in these emails? The main ones will do.
    - I have {{number.5-15}} minutes before a call about this. What must I know?
    - Is anything in here urgent, or can it wait for {{any.date}}?
  about-minutes:
    - Which three actions should I chase first?
    - I missed all of these. What did they settle that costs money?
    - "{{same.person}} wants a short recap for the next meeting. What belongs in it?"
    - Does anyone seem to have been handed too much?
  about-log:
    - "{{same.service}} was sluggish again. Does this log suggest why?"
    - Which of these errors would you look at first?
    - "{{any.person}} says this log is normal. Do you agree?"
    - What should I tell the people on call about this?
  about-stock:
    - Which lines look as if they need reordering?
    - Any price changes here that I should query?
    - What would an auditor pick on in this count?
    - Are we leaning too hard on one supplier?
  about-code:
    - I have inherited this file. What does it do, in plain words?
    - Can you see anything here that would crash on empty input?
    - Which of these functions most needs a test?
    - Would you let this through a review? Two or three points are enough.
  about-reviews:
    - These came in about {{same.firm}}. What do people complain of most?
    - If {{same.firm}} could fix one thing from these reviews, what should it be?
    - Which of these customers should get a phone call?
    - How would you describe the mood of this feedback?
  about-claims:
    - Does any of these expense claims look odd?
    - Which of the unpaid ones are the largest?
    - What should I ask before I sign these off?
    - Where does most of the money seem to go?
  about-terms:
    - I have to comment on these terms by {{any.date}}. Which are the harshest?
    - What could this agreement cost us if things run late?
    - Which clauses would you take to a solicitor?
    - Do any of these clauses pull against each other?
  about-call:
    - What came out of that call, if anything?
    - Which questions were left hanging?
    - I need two lines on this for {{any.person}}. What matters?
    - What would you put on the agenda for the follow-up?
  about-inspection:
    - We can afford about three of these repairs. Which three?
    - Is anything in this report a danger to people?
    - Which of these could our own staff put right?
    - How bad is this, on the whole?
  about-tasks:
    - What would you tackle this week?
    - Which of these look stuck?
    - Could any of these be merged or dropped?
    - Is the load shared fairly?
  about-report:
    - What is the worst news buried in this report?
    - Suggest two questions that a board member should ask about this.
    - Could you give me the gist? I will not get to read it.
    - Which figures in here would you want checked?

  mail:
    - "From: {{any.person}}\nSent: {{any.date}}, {{any.time}}\n\n{{any.greeting}} {{any.news}} {{any.news}} {{any.plea}}\n\n{{any.farewell}}"
    - "On {{any.date}}, {{any.person}} of {{any.firm}} replied:\n{{any.reaction}} {{any.news}} {{any.promise}}"
    - "From: {{any.person}} ({{any.team}})\nCc: {{any.person}}\n\n{{any.greeting}} {{any.reaction}} {{any.news}}\n\n{{any.news}} {{any.promise}} {{any.plea}} {{any.farewell}}"
    - "Forwarded by {{any.person}} at {{any.time}}:\n> {{any.news}} {{any.plea}}\n{{any.reaction}}"
  minute:
    - "{{rising.1-1}}. The {{any.project}}. {{any.news}} {{any.news}} It was agreed to {{any.deed}}.\nAction: {{any.person}}, by {{any.date}}."
    - "{{rising.1-1}}. {{any.person}} reported from {{any.place}}. {{any.news}} A proposal to {{any.deed}} {{any.outcome}}."
    - "{{rising.1-1}}. Matters arising. {{any.person}} asked why nobody had been told to {{any.deed}}. {{any.news}} A motion to {{any.deed}} {{any.outcome}}."
  log:
    - "[{{rising.1-40}}.{{number.000-999}}] INFO  GET /{{any.entity}}s/{{number.100-99999}} 200 in {{number.3-900}} ms"
    - "[{{rising.1-40}}.{{number.000-999}}] INFO  POST /{{any.entity}}s 201 from {{any.service}}, {{number.1-800}} kB"
    - "[{{rising.1-40}}.{{number.000-999}}] WARN  {{any.resource}} at {{number.71-99}}% on node-{{number.01-24}}"
    - "[{{rising.1-40}}.{{number.000-999}}] ERROR {{any.entity}} {{number.100-99999}} not saved: {{any.error}}"
    - "[{{rising.1-40}}.{{number.000-999}}] INFO  synced {{number.2-4000}} {{any.entity}}s with {{any.service}}"
    - "[{{rising.1-40}}.{{number.000-999}}] WARN  retry {{number.1-5}} of 5 to {{any.service}} ({{any.error}})"
    - "[{{rising.1-40}}.{{number.000-999}}] DEBUG {{any.entity}} cache hit rate {{number.12-98}}%, sorted by {{any.field}}"
  stock:
    - "| {{rising.1-1}} | {{any.goods}} | {{any.firm}} | {{number.0-640}} | {{number.1-95}}.{{number.00-99}} | +{{number.1-31}}% |"
    - "| {{rising.1-1}} | {{any.goods}} ({{any.state}}) | {{any.firm}} | {{number.0-40}} | {{number.1-240}}.{{number.00-99}} | -{{number.1-18}}% |"
  code:
    - "def total_{{any.field}}_{{rising.1-3}}(rows):\n    # {{any.comment}}\n    kept = [r for r in rows if r.{{any.field}} > {{number.0-500}}]\n    return sum(r.{{any.field}} for r in kept) / len(kept)"
    - "def load_{{any.entity}}_{{rising.1-3}}(client, key):\n    for attempt in range({{number.2-9}}):\n        try:\n            return client.get(key, timeout={{number.1-60}})\n        except IOError:\n            log.warning(\"{{any.error}}\")"
    - "class Policy{{rising.1-3}}:\n    \"\"\"Limits for each {{any.entity}}. {{any.comment}}\"\"\"\n    max_{{any.field}} = {{number.5-9000}}\n\n    def allows(self, item):\n        return item.{{any.field}} <= {{number.5-900}}"
    - "def newest_{{any.entity}}_{{rising.1-3}}(items, seen=[]):\n    items.sort(key=lambda i: i.{{any.field}})\n    seen.append(items[-1])  # {{any.comment}}\n    return items[-{{number.1-20}}:]"
    - "def adjust_{{any.field}}_{{rising.1-3}}(record):\n    # Adds {{number.2-25}}% for {{any.firm}}. {{any.comment}}\n    if record.get(\"{{any.field}}\") is None:\n        raise ValueError(\"bad {{any.entity}}\")\n    return round(record[\"{{any.field}}\"] * 1.{{number.02-25}}, 2)"
  review:
    - "{{number.1-2}}/5 from {{any.person}}, {{any.place}}\n{{any.gripe}} {{any.gripe}} {{any.last-word}}"
    - "{{number.4-5}}/5 from {{any.person}} on {{any.date}}\nWe ordered {{any.goods}}. {{any.praise}} {{any.praise}}"
    - "3/5 from a customer in {{any.place}}\n{{any.praise}} {{any.gripe}} {{any.last-word}}"
  claim:
    - "{{rising.1-9}},{{any.date}},{{any.person}},train to {{any.place}} at {{any.time}},{{number.9-180}}.{{number.00-99}},{{any.status}}"
    - "{{rising.1-9}},{{any.date}},{{any.person}},{{any.goods}} from {{any.firm}},{{number.4-950}}.{{number.00-99}},{{any.status}}"
    - "{{rising.1-9}},{{any.date}},{{any.person}},meal with {{any.team}} plus {{number.10-20}}% tip,{{number.20-310}}.{{number.00-99}},{{any.status}}"
  clause:
    - "{{rising.1-1}}. {{any.party}} shall {{any.deed}} within {{number.3-90}} working days of notice, failing which {{any.penalty}}."
    - "{{rising.1-1}}. Where {{any.goods}} arrive {{any.state}}, {{any.penalty}}, unless {{any.excuse}}."
    - "{{rising.1-1}}. Access to the {{any.room}} at {{any.place}} ends at {{any.time}}. {{any.party}} bears the cost of any overrun, and {{any.penalty}}."
    - "{{rising.1-1}}. {{any.party}} may revise its rate for {{any.goods}} by up to {{number.2-19}}% on {{any.date}}, provided that {{any.excuse}}."
  remark:
    - "{{any.first-name}}: {{any.reaction}} {{any.news}}"
    - "{{any.first-name}}: {{any.plea}}"
    - "{{any.first-name}}: {{any.news}} {{any.promise}}"
    - "{{any.first-name}}: Sorry, you cut out. Was the idea to {{any.deed}}?"
  finding:
    - "## {{rising.1-1}}. The {{any.room}}\nThe {{any.fitting}} {{any.defect}}. This was first noted on {{any.date}}. Estimated repair: {{number.60-7400}}, by {{any.firm}}."
    - "## {{rising.1-1}}. The {{any.room}}, seen at {{any.time}}\nThe {{any.fitting}} {{any.defect}}, and the {{any.fitting}} {{any.defect}}. About {{number.5-70}}% of the area is taken up by {{any.goods}}."
    - "## {{rising.1-1}}. Outside the {{any.room}}\n{{any.person}} pointed out that the {{any.fitting}} {{any.defect}}. We advise that you {{any.deed}}."
  task:
    - "- [ ] #{{rising.1-7}} {{any.person}} to {{any.deed}}, due {{any.date}} ({{number.0-95}}% done)"
    - "- [ ] #{{rising.1-7}} The {{any.fitting}} in the {{any.room}} {{any.defect}}. Open for {{number.2-140}} days"
    - "- [ ] #{{rising.1-7}} Waiting on {{any.firm}} before we {{any.deed}}. {{any.news}}"
  section:
    - "## The {{any.project}}\n{{any.news}} {{any.news}} {{any.news}} The board is asked to {{any.deed}}."
    - "## {{any.place}}\nOver the quarter, {{any.measure}} {{any.moved}} {{number.2-38}}%, while {{any.measure}} {{any.moved}} {{number.2-38}}%. {{any.news}} Managers intend to {{any.deed}}."

  news:
    - "{{any.firm}} now wants {{number.3-28}}% more for {{any.goods}}, and blames {{any.cause}}."
    - The {{any.project}} is {{number.2-11}} weeks behind because of {{any.cause}}.
    - Only {{number.2-40}} of the {{number.50-200}} {{any.goods}} reached {{any.place}}, and several were {{any.state}}.
    - Since {{any.date}}, {{any.measure}} {{any.moved}} {{number.2-45}}%.
    - The {{any.fitting}} in the {{any.room}} {{any.defect}}.
    - "{{any.person}} is moving to {{any.team}} on {{any.date}}, which leaves nobody to {{any.deed}}."
    - We have spent {{number.35-99}}% of the money for the {{any.project}}.
    - Nobody could get into the {{any.room}} until {{any.time}}, owing to {{any.cause}}.
    - "{{any.firm}} has offered to {{any.deed}} for {{number.150-9800}}."
    - A survey of {{number.30-900}} people in {{any.place}} found {{number.18-88}}% in favour of the {{any.project}}.
    - The insurer will not renew unless we {{any.deed}}.
    - Invoice {{number.1000-9999}} from {{any.firm}} seems to have been paid twice.
    - Our {{any.service}} system was down from {{any.time}} for {{number.10-190}} minutes.
    - "{{any.person}} found {{number.6-80}} {{any.goods}} in the {{any.room}} that appear on no list."
    - The visit to {{any.place}} has moved to {{any.date}} at {{any.time}}.
    - Despite {{any.cause}}, the {{any.project}} came in {{number.2-14}}% under its estimate.
    - Staff in {{any.team}} would rather {{any.deed}} than {{any.deed}}.
    - There have been {{number.3-26}} complaints about the {{any.room}}, mostly to do with the {{any.fitting}}.
    - The council has approved the {{any.project}}, on condition that we {{any.deed}}.
    - "{{any.person}} doubts the figure for {{any.measure}}, which leaves out {{any.place}}."
    - A trial at {{any.place}} saved about {{number.3-30}} hours a week.
    - Our contract for {{any.goods}} lapses on {{any.date}}, and {{any.firm}} has not answered.
  deed:
    - get three prices for {{any.goods}}
    - replace the {{any.fitting}} in the {{any.room}}
    - postpone the {{any.project}} to {{any.date}}
    - move the {{any.goods}} to {{any.place}}
    - train {{number.2-15}} more people from {{any.team}}
    - audit the {{any.entity}} records
    - renegotiate with {{any.firm}}
    - close the {{any.room}} at {{any.time}}
    - publish monthly figures for {{any.measure}}
    - hire a temp for the {{any.project}}
    - return the {{any.state}} {{any.goods}}
    - upgrade the {{any.service}} system
    - consult the neighbours in {{any.place}}
    - set aside {{number.2-20}}% for the {{any.project}}
  plea:
    - Could someone {{any.deed}} before {{any.date}}?
    - Do we know whether {{any.firm}} has been told?
    - I need a yes or no on the {{any.project}} by {{any.time}}.
    - Who holds the key to the {{any.room}} these days?
    - Would it be mad to {{any.deed}}?
    - Please send me whatever you have on {{any.measure}}.
  promise:
    - I will {{any.deed}} once {{any.person}} is back.
    - Leave it with me until {{any.date}}.
    - We can {{any.deed}}, but not this month.
    - "{{any.person}} has offered to {{any.deed}}."
    - I shall ring {{any.firm}} at {{any.time}}.
  gripe:
    - The {{any.goods}} turned up {{any.state}}.
    - I waited on the phone for {{number.12-85}} minutes.
    - They promised {{any.time}} and came {{number.2-6}} days later.
    - The bill was {{number.5-40}}% above the estimate.
    - All I was told was something about {{any.cause}}.
    - The {{any.fitting}} that they put in {{any.defect}}.
    - My refund has been pending since {{any.date}}.
  praise:
    - "{{any.first-name}} at the counter could not have been kinder."
    - It was all with us by {{any.time}} the next day.
    - They were {{number.5-30}}% cheaper than {{any.firm}}.
    - The driver carried the lot to our {{any.room}}.
    - A mistake over the {{any.goods}} was put right within {{number.2-9}} hours.
    - They even mended our {{any.fitting}} for nothing.
  penalty:
    - the fee falls by {{number.1-25}}%
    - a charge of {{number.40-2500}} is due for each week
    - either side may end this agreement on {{number.7-120}} days' notice
    - the deposit for the {{any.project}} is forfeit
    - the work may be given to {{any.firm}}
  excuse:
    - the cause is shown to be {{any.cause}}
    - "{{any.person}} has agreed beforehand"
    - notice reaches {{any.place}} by {{any.time}}
    - the order exceeds {{number.500-20000}}
  person: ["{{any.first-name}} {{any.surname}}"]
  firm: ["{{any.surname}} {{any.trade}}", "{{any.place}} {{any.trade}}", "{{any.surname}} & {{any.surname}}"]
  date: ["{{number.1-28}} {{any.month}}"]
  time:
    [
      "{{number.7-11}}am",
      "{{number.1-6}}pm",
      "{{number.7-11}}:{{number.00-59}} am",
      "{{number.1-6}}:{{number.00-59}} pm",
    ]
  project:
    [
      "{{any.room}} refit",
      "{{any.service}} migration",
      "{{any.place}} expansion",
      "{{any.team}} review",
      "{{any.place}} open day",
      "{{any.fitting}} upgrade",
    ]
  month: [January, February, March, April, May, June, July, August, September, October, November, December]
  first-name:
    [
      Amara,
      Bogdan,
      Carys,
      Deepak,
      Eilidh,
      Farouk,
      Greta,
      Hyun-woo,
      Ines,
      Jamal,
      Katya,
      Lorcan,
      Mei,
      Nnamdi,
      Oona,
      Pavel,
      Rosalind,
      Sanjay,
      Thandi,
      Umberto,
      Valeria,
      Wiremu,
      Ximena,
      Yusuf,
      Zofia,
      Anselm,
      Bettina,
      Chidi,
      Dagny,
      Esteban,
    ]
  surname:
    [
      Abiodun,
      Brandt,
      Castellano,
      Devereux,
      Eriksen,
      Fairweather,
      Gallagher,
      Haddad,
      Iwasaki,
      Jankowski,
      Kaplan,
      Lindqvist,
      Mbeki,
      Nakamura,
      Oyelaran,
      Petrakis,
      Rahman,
      Sandoval,
      Thackeray,
      Underhill,
      Varga,
      Whitlock,
      Yilmaz,
      Zielinski,
    ]
  place:
    [
      Ashcombe,
      Birchmoor,
      Coldharbour,
      Dunmere,
      Eastwick,
      Fernlea,
      Gullhaven,
      Highcross,
      Ivybank,
      Kestrel Park,
      Longacre,
      Millbeck,
      Northfleet,
      Otterburn,
      Pennyford,
      Redmarsh,
      Saltcote,
      Thornfield,
    ]
  trade: [Supplies, Engineering, Catering, Print, Joinery, Textiles, Systems, Cleaning, Wholesale, Electrical]
  team:
    [
      accounts,
      facilities,
      purchasing,
      sales,
      customer care,
      dispatch,
      recruitment,
      marketing,
      quality,
      payroll,
      design,
      training,
    ]
  room:
    [
      loading bay,
      canteen,
      archive,
      workshop,
      reception,
      server room,
      car park,
      cold store,
      boardroom,
      stairwell,
      showroom,
      basement,
      post room,
      laundry,
    ]
  fitting:
    [
      boiler,
      fire alarm,
      skylight,
      handrail,
      extractor fan,
      fuse board,
      shutter,
      drain,
      thermostat,
      carpet,
      intercom,
      water heater,
      shelving,
      emergency light,
    ]
  defect:
    [
      has a slow leak,
      is coming loose,
      failed its yearly test,
      is badly corroded,
      smells of burning,
      works only now and then,
      has been patched with tape,
      is past its service date,
      rattles in any wind,
      shows signs of damp,
      was fitted the wrong way round,
    ]
  goods:
    [
      toner cartridges,
      folding chairs,
      safety gloves,
      pallets,
      name badges,
      desk lamps,
      padlocks,
      paper towels,
      extension leads,
      aprons,
      barcode scanners,
      first-aid kits,
      ring binders,
      floor tiles,
      headsets,
      tarpaulins,
      light bulbs,
      trolleys,
      envelopes,
      water filters,
      whiteboards,
      hinges,
    ]
  state: [damaged, mislabelled, second-hand, soaked, out of date, incomplete, scratched, discontinued]
  cause:
    [
      a rail strike,
      flooding,
      staff sickness,
      a mix-up over keys,
      the exchange rate,
      a power cut,
      roadworks,
      a late permit,
      a shortage of steel,
      a software fault,
      the school holidays,
      a change of landlord,
    ]
  measure:
    [
      overtime,
      energy use,
      staff turnover,
      footfall,
      waste,
      online orders,
      sick leave,
      returns,
      late payments,
      subscriptions,
      mileage,
      call volumes,
    ]
  moved: [rose by, fell by, crept up, slid by, jumped, dropped]
  outcome:
    [
      was carried,
      was lost by two votes,
      was put off for want of figures,
      found no seconder,
      passed with one against,
      went back to the working group,
    ]
  status: [paid, unpaid, queried, paid, no receipt, approved]
  party: [The Supplier, The Customer, The Contractor, The Tenant]
  service: [billing, booking, inventory, search, rota, mailing, reporting, checkout, helpdesk, timesheet]
  entity: [order, invoice, customer, shipment, account, booking, refund, voucher, contract, parcel]
  field: [amount, weight, age, quantity, discount, rating, balance, duration, margin, distance]
  resource: [disk, memory, connection pool, CPU, queue depth, file handles]
  error:
    [
      connection reset,
      deadlock detected,
      duplicate key,
      certificate expired,
      timed out,
      checksum mismatch,
      quota exceeded,
      unexpected null,
    ]
  comment:
    [
      "Copied from the old {{any.service}} script.",
      "Ask {{any.first-name}} before changing this.",
      "Runs nightly at {{any.time}}.",
      "Slow above {{number.2-90}}000 rows.",
      "Temporary, since {{any.date}}.",
    ]
  greeting:
    [
      "Hello all,",
      "Morning!",
      "Dear colleagues,",
      "Hi {{any.first-name}},",
      "Sorry for the slow answer.",
      "Quick one:",
      "Further to our call:",
    ]
  farewell: [Thanks., Many thanks!, Best wishes., Speak soon., Sent from my phone., Have a good weekend!]
  reaction:
    [
      That is news to me.,
      "Good, at last!",
      I am not convinced.,
      Agreed.,
      We tried that last year.,
      That seems steep.,
      Fair enough.,
      This worries me a little.,
      No objection here.,
    ]
  last-word:
    [
      Not impressed.,
      I may give them one more go.,
      A pity.,
      Still waiting for an apology!,
      Look elsewhere.,
      Make of that what you will.,
    ]
