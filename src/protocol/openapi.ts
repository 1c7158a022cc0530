import * as z from "zod";
import { type Route, routes } from "./routes.js";
import { failureSchema } from "./wire.js";

/** The target protocol's OpenAPI 3.1 description. */
export function describeProtocol(): object {
  const schemas: Record<string, unknown> = {};
  const content = (name: string, schema: z.ZodType) => {
    const pointer = `#/components/schemas/${name}`;
    // zod's references start at the schema's own root, which here is inside the document.
    schemas[name] = JSON.parse(
      JSON.stringify(z.toJSONSchema(schema, { io: "input" })).replaceAll('"$ref":"#', `"$ref":"${pointer}`),
    );
    return { "application/json": { schema: { $ref: pointer } } };
  };
  const paths: Record<string, object> = {};
  for (const [name, route] of Object.entries<Route>(routes)) {
    const operation = {
      operationId: name,
      summary: route.summary,
      security: [{ [route.plane]: [] }],
      ...(route.method === "GET"
        ? {}
        : { requestBody: { required: true, content: content(`${name}Request`, route.request) } }),
      responses: {
        200: { description: "The result", content: content(`${name}Response`, route.response) },
        default: { description: "A failure", content: content("failure", failureSchema) },
      },
    };
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operation };
  }
  const bearer = { type: "http", scheme: "bearer" };
  return {
    openapi: "3.1.0",
    info: { title: "Selfsame target protocol", version: "1" },
    paths,
    components: { schemas, securitySchemes: { chat: bearer, control: bearer } },
  };
}
