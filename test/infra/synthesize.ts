import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App } from "aws-cdk-lib";
import { Template } from "aws-cdk-lib/assertions";
import { howlpostStack } from "../../infra/stack.ts";

export const GIVEN = {
  domain: "wolves.example.com",
  gms: "ann@example.com, *@example.org",
  alarmAddress: "ops@example.com",
};

const WITHOUT_BUNDLING = { "aws:cdk:bundling-stacks": [] };

/** The app's template, without its bundles. It throws on a finding of cdk-nag or of the CDK's own validation. */
export function synthesize(given = {}, context = {}) {
  const outdir = mkdtempSync(join(tmpdir(), "howlpost-synth-"));
  try {
    const app = new App({
      outdir,
      context: { ...WITHOUT_BUNDLING, "@aws-cdk/core:validateAgainstDefaultRules": true, ...context },
    });
    const stack = howlpostStack(app, { ...GIVEN, ...given });
    return Template.fromJSON(app.synth().getStackArtifact(stack.artifactId).template);
  } finally {
    rmSync(outdir, { recursive: true, force: true });
  }
}

/** A template value as text, with each reference as `<LogicalId>` or `<LogicalId.Attribute>` less its hash. */
export function flat(value) {
  const id = (logicalId) => logicalId.replace(/^Mail|[0-9A-F]{8}$/g, "");
  if (value.Ref) return `<${id(value.Ref)}>`;
  if (value["Fn::GetAtt"]) return `<${id(value["Fn::GetAtt"][0])}.${value["Fn::GetAtt"][1]}>`;
  if (value["Fn::Join"]) return value["Fn::Join"][1].map(flat).join(value["Fn::Join"][0]);
  return value;
}

export const propertiesOf = (template, type) =>
  Object.values(template.findResources(type)).map((resource) => resource.Properties);

export const functionOf = (template, name) =>
  propertiesOf(template, "AWS::Lambda::Function").find(({ Description }) => Description === `Howlpost ${name}`);

/** What a role may do: one entry for each action on each resource. */
export function grantsOf(template, roleArn) {
  const [role] = roleArn["Fn::GetAtt"];
  return propertiesOf(template, "AWS::IAM::Policy")
    .filter(({ Roles }) => Roles.some(({ Ref }) => Ref === role))
    .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
    .flatMap(({ Action, Resource, Condition }) =>
      [Action]
        .flat()
        .flatMap((action) => [Resource].flat().map((each) => ({ action, resource: flat(each), condition: Condition }))),
    );
}
