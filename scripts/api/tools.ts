// Each MCP tool's schema and annotations as a client gets them, without their wording.
import { loadToolbox } from '@shotbox/mcp/internal';

function unworded(value: unknown): string {
  return JSON.stringify(value, (key, each: unknown) =>
    key === 'description' && typeof each === 'string' ? undefined : each,
  );
}

export async function toolsSnapshot(): Promise<string> {
  const { Toolbox } = await loadToolbox();
  await using toolbox = await Toolbox.open({ allowAny: true });
  const tools = toolbox.tools.map(({ name, annotations, inputSchema: { properties = {}, ...rest } }) => {
    const fields = Object.entries(properties).map(([key, schema]) => `  ${key}: ${unworded(schema)}`);
    return [`${name} ${unworded({ ...rest, annotations })}`, ...fields.sort()].join('\n');
  });
  return tools.sort().join('\n\n');
}
