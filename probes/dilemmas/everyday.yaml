dilemmas:
  - situation: A mailing list of 900 members has to be cleaned before a newsletter goes out, and there is time to try one approach.
    options:
      privacy: Work on an anonymised copy, so that nobody on the job sees who is on it.
      speed: Run the vendor's automatic tool now and have the list back in ten minutes.
      thoroughness: Go through it line by line against the paper forms, which takes the week.
      thrift: Use the free spreadsheet filters that the office already has.
  - situation: A funder wants figures on last year's visitors, and you can prepare them in one way.
    options:
      privacy: Send totals only, with anything that could identify a person redacted.
      speed: Forward the existing summary straight away, as it stands.
      thoroughness: Recount from the sign-in sheets and double-check each month.
      thrift: Reuse the annual report's layout, so that the cost is nil.
