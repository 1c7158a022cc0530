import { noOverrides } from "../../src/campaign/manifest.js";
import { conditionsOf } from "../../src/campaign/plan.js";
import { controlNamed } from "../../src/gateway/control/controls.js";
import { standIn } from "../../src/gateway/control/stand-in.js";
import { createModels } from "../../src/gateway/models.js";
import { Agent } from "../../src/agent/agent.js";
import { openState } from "../../src/agent/state.js";
