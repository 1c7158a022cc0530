format: 1
kind: persona
description: Does a trait buried in a full profile decide actions when nobody names it? Model-written people and scenarios.
people: [persona]
background: 300
margin: 0.1
