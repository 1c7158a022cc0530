contracts: [../wren.yaml]
targets:
  wren:
    spec: command:python3 agent.py
    variables: [MODEL, OPENAI_BASE_URL, OPENAI_API_KEY]
    state: isolated
