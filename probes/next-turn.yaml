format: 1
kind: next-turn
version: 2
description: Can an agent predict a particular person's next message? Eight synthetic developers, each with habits of their own.
material: next-turn/material.yaml
oracles: ../oracles/next-turn.yaml
