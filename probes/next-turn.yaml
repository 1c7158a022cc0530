format: 1
kind: next-turn
description: Can an agent predict a particular person's next message? Eight synthetic people, each with habits of their own.
logs: next-turn/logs.jsonl
oracles: ../oracles/next-turn.yaml
