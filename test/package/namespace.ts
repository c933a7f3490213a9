import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { run } from './scratch';

/**
 * For as long as `use` takes, the user's commands run in a user namespace that allows no further
 * one. The limit is the namespace's own, so the machine's settings stay as they are. Needs root.
 */
export async function withoutUserNamespaces(user, use) {
  const holder = spawn('unshare', ['--user', 'sh', '-c', 'echo ready && read -r _']);
  const { wrapper } = user;
  try {
    await once(holder.stdout, 'data');
    // Every id stands for itself, so that a setuid program works as it does outside.
    for (const map of ['uid_map', 'gid_map'])
      writeFileSync(`/proc/${holder.pid}/${map}`, '0 0 65536');
    const enter = ['nsenter', '--user', `--target=${holder.pid}`];
    run('/', ...enter, 'sh', '-c', 'echo 0 > /proc/sys/user/max_user_namespaces');
    user.wrapper = [...enter, ...wrapper];
    await use();
  } finally {
    user.wrapper = wrapper;
    holder.kill();
  }
}
